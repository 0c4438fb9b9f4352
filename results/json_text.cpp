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

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
  if (!members_.empty()) members_ += ',';
  members_.append(gap_).append(json_string(key)).append(":").append(json);
  return *this;
}

JsonObject& JsonObject::parameters(std::string_view key, const Configuration& configuration) {
  JsonObject values;
  for (const auto& [name, value] : configuration) {
    const auto* word = std::get_if<std::string>(&value);
    values.raw(name, word != nullptr ? json_string(*word) : to_string(value));
  }
  return raw(key, values.str());
}

JsonObject& JsonObject::texts(std::string_view key, const std::vector<std::string>& values) {
  return raw(key, json_array(mapped(values, json_string)));
}

JsonObject& JsonObject::objects(std::string_view key, const std::vector<JsonObject>& values,
                                std::string_view gap) {
  return raw(key, json_array(mapped(values, &JsonObject::str), gap));
}

JsonObject& JsonObject::merge(const JsonObject& other) {
  if (!members_.empty() && !other.members_.empty()) members_ += ',';
  members_ += other.members_;
  return *this;
}

}  // namespace ocltune::results
