// Reads JSON from other people and programs: within limits, and never holding a long list whole.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ocltune::results {

// A view of a value, with its key. Takes numbers written as strings too, and throws Error naming the key and
// what the value should be.
class JsonField {
 public:
  explicit JsonField(const nlohmann::json& value, std::string_view key = "the document")
      : value_(&value), key_(key) {}

  const nlohmann::json& json() const { return *value_; }
  // Its own in an object, or that of the list that holds it.
  std::string_view key() const { return key_; }

  // Empty if this is not an object, or the member is absent or null.
  std::optional<JsonField> find(std::string_view name) const;
  bool has(std::string_view name) const { return find(name).has_value(); }
  JsonField at(std::string_view name) const;

  std::string text() const;
  std::int64_t integer() const;
  // NaN for null and for words such as "nan".
  double real() const;
  std::vector<JsonField> items() const;
  // In order of key.
  std::vector<JsonField> members() const;

  // For members that may be absent.
  std::string text_or(std::string_view name, std::string_view fallback = "") const;
  std::int64_t integer_or(std::string_view name, std::int64_t fallback = 0) const;
  double real_or(std::string_view name, double fallback = 0) const;

 private:
  [[noreturn]] void refuse(std::string_view wanted) const;

  const nlohmann::json* value_;
  std::string_view key_;
};

// The number that a text such as "4", "4.0" or "4e0" stands for, if it is whole.
std::optional<std::int64_t> whole_number_in(std::string_view text);

inline constexpr std::size_t kMaxJsonDepth = 32;

// An array or object whose elements are handed over one by one, and not kept.
struct LongList {
  std::vector<std::string_view> keys;  // Those that lead to it from the top of the document.
  std::string_view only_after;         // If not empty, a key that the document must have had by then.
  bool may_be_unclosed = false;        // The text may end inside it.
};

// Gets an element of a long list under the list's key, and the document as far as it has been read.
using ElementHandler = std::function<void(const JsonField& element, const JsonField& document)>;

// Bare nan and inf, as printf writes them, read as 0. Throws Error for bad syntax, a key with two values, too
// deep a nesting, and more than `max_values` values held at once.
nlohmann::json parse_json(std::string text, std::size_t max_values,
                          const std::vector<LongList>& long_lists = {}, const ElementHandler& handle = {});

}  // namespace ocltune::results
