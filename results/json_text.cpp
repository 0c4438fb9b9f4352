#include "results/json_text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace ocltune::results {

std::string json_number(double value) { return std::isfinite(value) ? fmt::format("{}", value) : "0"; }

std::string json_array(const std::vector<std::string>& elements, std::string_view gap) {
  std::string text = "[";
  for (const std::string& element : elements) {
    if (text.size() > 1) text += ',';
    text.append(gap).append(element);
  }
  return text + "]";
}

std::string json_numbers(const std::vector<double>& values) {
  std::vector<std::string> elements;
  elements.reserve(values.size());
  for (const double value : values) elements.push_back(json_number(value));
  return json_array(elements);
}

std::string json_parameters(const Configuration& configuration) {
  JsonObject object;
  for (const auto& [name, value] : configuration) {
    const auto* text = std::get_if<std::string>(&value);
    object.raw(name, text != nullptr ? json_string(*text) : to_string(value));
  }
  return object.str();
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
  if (!members_.empty()) members_ += ',';
  members_.append(gap_).append(json_string(key)).append(":").append(json);
  return *this;
}

}  // namespace ocltune::results
