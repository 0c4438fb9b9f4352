// Writes JSON as text, for documents whose layout matters or that are too large to build as a tree.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "results/json_tree.hpp"
#include "tuner_core/records/configuration.hpp"

namespace ocltune::results {

// The shortest text that reads back exactly; 0 if it is not finite.
std::string json_number(double value);
// From elements that are JSON already. `gap` comes before each: "\n" gives each its own line.
std::string json_array(const std::vector<std::string>& elements, std::string_view gap = "");
std::string json_numbers(const std::vector<double>& values);
std::string json_parameters(const Configuration& configuration);

class JsonObject {
 public:
  // `gap` comes before each member.
  explicit JsonObject(std::string_view gap = "") : gap_(gap) {}

  JsonObject& raw(std::string_view key, std::string_view json);
  JsonObject& text(std::string_view key, std::string_view value) { return raw(key, json_string(value)); }
  JsonObject& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
  JsonObject& number(std::string_view key, double value) { return raw(key, json_number(value)); }
  JsonObject& number(std::string_view key, std::integral auto value) {
    return raw(key, std::to_string(value));
  }

  std::string str() const { return "{" + members_ + "}"; }

 private:
  std::string_view gap_;
  std::string members_;
};

}  // namespace ocltune::results
