#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace ocltune {

// A parameter's value. Users' kernels may also have reals and words, kept as the text the compiler sees.
using Value = std::variant<std::int64_t, std::string>;

std::string to_string(const Value& value);
// An integer if the text is exactly how we write one, else the text.
Value parse_value(std::string_view text);

// Named values, in bytewise order of name.
class Configuration {
 public:
  using Entry = std::pair<std::string, Value>;

  Configuration() = default;
  Configuration(std::initializer_list<Entry> entries);

  void set(std::string_view name, Value value);
  // A copy in which `changes` are set.
  Configuration with(const Configuration& changes) const;
  // Null if there is no such parameter.
  const Value* find(std::string_view name) const;
  // Throws Error if the parameter is missing or not an integer.
  std::int64_t integer(std::string_view name) const;

  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }
  std::size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }

  bool operator==(const Configuration& other) const { return entries_ == other.entries_; }
  bool operator<(const Configuration& other) const { return entries_ < other.entries_; }

 private:
  std::vector<Entry> entries_;
};

// "A=1,B=2", the form that --set takes. A backslash escapes a comma or backslash in a value.
std::string to_string(const Configuration& configuration);
// The inverse of to_string. Throws Error.
Configuration parse_configuration(std::string_view text);

}  // namespace ocltune
