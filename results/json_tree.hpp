// Reads JSON that may be far larger than what is kept of it at any time.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ocltune::results {

// The readers take numbers written as strings too, and throw Error naming the field and what it should be.
struct JsonValue {
  enum class Kind { kNull, kBoolean, kInteger, kReal, kText, kArray, kObject };

  Kind kind = Kind::kNull;
  std::string key;  // Its own in an object, or that of the array that holds it.
  std::string raw_text;
  std::int64_t raw_integer = 0;
  double raw_real = 0;
  std::vector<JsonValue> children;

  // Null if this is not an object, or the member is absent or null.
  const JsonValue* find(std::string_view name) const;
  const JsonValue& at(std::string_view name) const;

  std::string text() const;
  std::int64_t integer() const;
  // NaN for null and for words such as "nan".
  double real() const;
  const std::vector<JsonValue>& items() const;
  const std::vector<JsonValue>& members() const;

  // For members that may be absent.
  std::string text_or(std::string_view name, std::string_view fallback = "") const;
  std::int64_t integer_or(std::string_view name, std::int64_t fallback = 0) const;
  double real_or(std::string_view name, double fallback = 0) const;
};

inline constexpr std::size_t kMaxJsonDepth = 32;

// Gets an element of a long array, and the document as far as it has been read.
using ElementHandler = std::function<void(const JsonValue& element, const JsonValue& document)>;

// Hands over, rather than keeps, the elements of the arrays at `streamed`: paths of keys such as
// "/series/measurements". Bare nan and inf, as printf writes them, read as 0. Throws Error for bad syntax,
// too deep a nesting, and more than `max_values` values held at once.
JsonValue parse_json(std::string text, std::size_t max_values, const std::vector<std::string>& streamed = {},
                     const ElementHandler& handle = {});

// Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

}  // namespace ocltune::results
