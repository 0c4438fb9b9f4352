#include "results/json.hpp"

#include <nlohmann/json.hpp>

namespace ocltune::results {

std::string json_text(const Json& value, int indent) {
  return value.dump(indent, ' ', true, Json::error_handler_t::replace);
}

Json parameters_json(const Configuration& configuration) {
  Json object = Json::object();
  for (const auto& [name, value] : configuration)
    object[name] = std::visit([](const auto& held) { return Json(held); }, value);
  return object;
}

Json number_or_null(std::optional<double> number) { return number ? Json(*number) : Json(); }

void append_array(std::string& object, std::string_view key, const std::vector<std::string>& elements) {
  object.erase(object.find_last_not_of('\n', object.size() - 2) + 1);
  object.append(",").append(json_text(key)).append(":[");
  for (const std::string& element : elements)
    object.append(&element == elements.data() ? "\n" : ",\n").append(element);
  object += "]}";
}

}  // namespace ocltune::results
