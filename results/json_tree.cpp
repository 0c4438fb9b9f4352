#include "results/json_tree.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

using Kind = JsonValue::Kind;

Error wrong_kind(const JsonValue& value, std::string_view wanted) {
  const std::string given = value.kind == Kind::kText ? fmt::format(", not '{:.40}'", value.raw_text) : "";
  return bad_input(
      fmt::format("{}: must be {}{}", value.key.empty() ? "the document" : value.key, wanted, given));
}

bool is_beyond_a_double(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  if (word.find_first_of("eEnN") == std::string_view::npos) return false;
  if (const auto number = parse_real(word)) return !std::isfinite(*number);
  const std::size_t exponent = word.find_first_of("eE");
  return exponent != std::string_view::npos && parse_real(word.substr(0, exponent)) &&
         parse_integer(word.substr(exponent + (word.substr(exponent + 1).starts_with('+') ? 2 : 1)));
}

// One such time must not spoil a file, yet no JSON parser takes it.
void zero_non_finite_numbers(std::string& text) {
  const auto is_word = [](char letter) {
    return (letter >= '0' && letter <= '9') || ((letter | 32) >= 'a' && (letter | 32) <= 'z') ||
           letter == '.' || letter == '-' || letter == '+' || letter == '(' || letter == ')';
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') {
      for (++i; i < text.size() && text[i] != '"';) i += text[i] == '\\' ? 2 : 1;
    } else if (is_word(text[i])) {
      const std::size_t start = i;
      while (i + 1 < text.size() && is_word(text[i + 1])) ++i;
      const std::size_t length = i + 1 - start;
      if (length >= 3 && is_beyond_a_double(std::string_view(text).substr(start, length))) {
        std::fill_n(&text[start], length, ' ');
        text[start] = '0';
      }
    }
  }
}

// The library's own filtering parser takes quadratic time on a long array of objects.
class TreeBuilder {
 public:
  TreeBuilder(std::size_t max_values, const std::vector<std::string>& streamed, const ElementHandler& handle)
      : max_values_(max_values), streamed_(streamed), handle_(handle) {}

  bool null() { return add({}); }
  bool boolean(bool value) { return add({.kind = Kind::kBoolean, .raw_integer = value ? 1 : 0}); }
  bool number_integer(std::int64_t value) { return add({.kind = Kind::kInteger, .raw_integer = value}); }
  bool number_unsigned(std::uint64_t value) {
    if (value <= INT64_MAX) return number_integer(static_cast<std::int64_t>(value));
    return number_float(static_cast<double>(value), std::to_string(value));
  }
  bool number_float(double value, const std::string& text) {
    return add({.kind = Kind::kReal, .raw_text = text, .raw_real = value});
  }
  bool string(const std::string& text) { return add({.kind = Kind::kText, .raw_text = text}); }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return null(); }
  bool key(const std::string& name) {
    open_.back().key = name;
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Kind::kObject); }
  bool start_array(std::size_t /*size*/) { return open(Kind::kArray); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  static bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                          const std::exception& error) {
    const std::string_view message = error.what();
    throw bad_input(fmt::format("not valid JSON: {:.200}", message.substr(message.find(' ') + 1)));
  }

  JsonValue document;

 private:
  struct Container {
    JsonValue value;
    std::string key;  // Of the next child.
    bool is_streamed = false;
    std::size_t values_before = 0;
  };

  bool open(Kind kind) {
    if (open_.size() == kMaxJsonDepth) {
      throw bad_input(fmt::format("the JSON is nested deeper than the limit of {} levels", kMaxJsonDepth));
    }
    Container container{.value = {.kind = kind}, .values_before = values_};
    if (kind == Kind::kArray && !open_.empty()) {
      // Elements inherit the key for messages. It is cut, so that copies of it cannot fill the memory.
      container.key = open_.back().key.substr(0, 15);
      std::string path;
      for (const Container& outer : open_) {
        if (outer.value.kind == Kind::kObject) path += "/" + outer.key.substr(0, 64);
      }
      container.is_streamed = contains(streamed_, path);
    }
    open_.push_back(std::move(container));
    return true;
  }

  bool close() {
    JsonValue value = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(value));
  }

  bool add(JsonValue&& value) {
    if (open_.empty()) {
      document = std::move(value);
      return true;
    }
    Container& parent = open_.back();
    value.key = parent.key;
    if (parent.is_streamed) {
      handle_(value, open_.front().value);
      values_ = parent.values_before;
    } else if (++values_ > max_values_) {
      throw bad_input(fmt::format("one record holds more than the limit of {} values", max_values_));
    } else {
      // Room for a result's few fields, then for its parameters, saves moving them again and again.
      std::vector<JsonValue>& children = parent.value.children;
      children.reserve(children.size() < 4 ? 4 : 20);
      children.push_back(std::move(value));
    }
    return true;
  }

  std::size_t max_values_;
  const std::vector<std::string>& streamed_;
  const ElementHandler& handle_;
  std::vector<Container> open_;
  std::size_t values_ = 0;
};

}  // namespace

const JsonValue* JsonValue::find(std::string_view name) const {
  if (kind != Kind::kObject) return nullptr;
  for (const JsonValue& child : children) {
    if (child.key == name && child.kind != Kind::kNull) return &child;
  }
  return nullptr;
}

const JsonValue& JsonValue::at(std::string_view name) const {
  if (kind != Kind::kObject) throw wrong_kind(*this, "an object");
  const JsonValue* member = find(name);
  if (member == nullptr) throw bad_input(fmt::format("{}: missing", name));
  return *member;
}

std::string JsonValue::text() const {
  if (kind == Kind::kInteger) return std::to_string(raw_integer);
  if (kind != Kind::kText && kind != Kind::kReal) throw wrong_kind(*this, "a string");
  return raw_text;
}

std::int64_t JsonValue::integer() const {
  if (kind == Kind::kInteger || kind == Kind::kBoolean) return raw_integer;
  if (kind == Kind::kText || kind == Kind::kReal) {
    const auto number = parse_real(trimmed(raw_text));
    if (number && std::abs(*number) < 0x1p53 && *number == std::floor(*number)) {
      return static_cast<std::int64_t>(*number);
    }
  }
  throw wrong_kind(*this, "a whole number");
}

double JsonValue::real() const {
  if (kind == Kind::kInteger) return static_cast<double>(raw_integer);
  if (kind == Kind::kReal) return raw_real;
  if (kind == Kind::kNull) return NAN;
  if (kind == Kind::kText) {
    if (const auto number = parse_real(trimmed(raw_text))) return *number;
    if (is_beyond_a_double(trimmed(raw_text))) return NAN;
  }
  throw wrong_kind(*this, "a number");
}

const std::vector<JsonValue>& JsonValue::items() const {
  if (kind != Kind::kArray) throw wrong_kind(*this, "an array");
  return children;
}

const std::vector<JsonValue>& JsonValue::members() const {
  if (kind != Kind::kObject) throw wrong_kind(*this, "an object");
  return children;
}

std::string JsonValue::text_or(std::string_view name, std::string_view fallback) const {
  const JsonValue* member = find(name);
  return member != nullptr ? member->text() : std::string(fallback);
}

std::int64_t JsonValue::integer_or(std::string_view name, std::int64_t fallback) const {
  const JsonValue* member = find(name);
  return member != nullptr ? member->integer() : fallback;
}

double JsonValue::real_or(std::string_view name, double fallback) const {
  const JsonValue* member = find(name);
  return member != nullptr ? member->real() : fallback;
}

JsonValue parse_json(std::string text, std::size_t max_values, const std::vector<std::string>& streamed,
                     const ElementHandler& handle) {
  zero_non_finite_numbers(text);
  TreeBuilder builder(max_values, streamed, handle);
  nlohmann::json::sax_parse(text, &builder);
  return std::move(builder.document);
}

std::string json_string(std::string_view text) {
  const auto is_plain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  if (std::all_of(text.begin(), text.end(), is_plain)) return '"' + std::string(text) + '"';
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace ocltune::results
