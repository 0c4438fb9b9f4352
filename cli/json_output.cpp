#include "cli/json_output.hpp"

#include <nlohmann/json.hpp>

#include "cli/output.hpp"

namespace ocltune::cli {

Json parameters_json(const Configuration& configuration) {
  Json object = Json::object();
  for (const auto& entry : configuration) {
    std::visit([&](const auto& value) { object[entry.first] = value; }, entry.second);
  }
  return object;
}

void print_json(const Json& document) {
  constexpr int kSchemaVersion = 1;
  Json versioned = {{"schema_version", kSchemaVersion}};
  versioned.update(document);
  print_text(versioned.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace ocltune::cli
