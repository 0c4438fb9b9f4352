// Writes JSON as text, so that a document can have its own layout and need not fit in memory as a tree.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results/json_tree.hpp"
#include "tuner_core/records/configuration.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::results {

// The shortest text that reads back exactly; 0 if it is not finite.
std::string json_number(double value);
// From elements that are JSON already. `gap` comes before each: "\n" gives each its own line.
std::string json_array(const std::vector<std::string>& elements, std::string_view gap = "");

// Each call adds a member. An empty optional is written as null.
class JsonObject {
 public:
  // `gap` comes before each member.
  explicit JsonObject(std::string_view gap = "") : gap_(gap) {}

  JsonObject& raw(std::string_view key, std::string_view json);
  JsonObject& text(std::string_view key, std::string_view value) { return raw(key, json_string(value)); }
  JsonObject& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
  JsonObject& number(std::string_view key, std::optional<double> value) {
    return raw(key, value ? json_number(*value) : "null");
  }
  JsonObject& number(std::string_view key, std::integral auto value) {
    return raw(key, std::to_string(value));
  }
  JsonObject& object(std::string_view key, const std::optional<JsonObject>& value) {
    return raw(key, value ? value->str() : "null");
  }
  // An object of name to value.
  JsonObject& parameters(std::string_view key, const Configuration& configuration);

  JsonObject& texts(std::string_view key, const std::vector<std::string>& values);
  JsonObject& numbers(std::string_view key, const auto& values) {
    return raw(
        key, json_array(mapped(values, [](auto value) { return json_number(static_cast<double>(value)); })));
  }
  // `gap` is as for json_array.
  JsonObject& objects(std::string_view key, const std::vector<JsonObject>& values, std::string_view gap = "");

  // Adds all of another's members.
  JsonObject& merge(const JsonObject& other);

  std::string str() const { return "{" + members_ + "}"; }

 private:
  std::string_view gap_;
  std::string members_;
};

}  // namespace ocltune::results
