#include "results/json_input.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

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

// Builds the document from nlohmann's events. Its own filtering parser takes quadratic time on a long array
// of objects, and has no limits.
class DocumentBuilder {
 public:
  using Document = nlohmann::json;

  DocumentBuilder(std::size_t text_bytes, std::size_t max_values, const std::vector<LongList>& long_lists,
                  const ElementHandler& handle)
      : text_bytes_(text_bytes), max_values_(max_values), long_lists_(long_lists), handle_(handle) {}

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) {
    return value <= INT64_MAX ? add(static_cast<std::int64_t>(value)) : add(std::to_string(value));
  }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(const std::string& text) { return add(text); }
  bool binary(const Document::binary_t& /*bytes*/) { return null(); }
  bool key(const std::string& name) {
    open_.back().key = name;
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Document::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(Document::value_t::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& error) {
    const LongList* list = open_.empty() ? nullptr : open_.back().list;
    if (position <= text_bytes_ || list == nullptr || !list->may_be_unclosed) {
      const std::string_view message = error.what();
      throw bad_input(fmt::format("not valid JSON: {:.200}", message.substr(message.find(' ') + 1)));
    }
    while (!open_.empty()) close();
    return false;
  }

  Document take() { return std::move(document_); }

 private:
  struct Container {
    Document value;
    const LongList* list = nullptr;
    std::size_t values_before = 0;
    std::string key;  // Of the next member.
  };

  bool is_next(const LongList& list) const {
    auto wanted = list.keys.begin();
    for (const Container& outer : open_) {
      if (outer.value.is_object() && (wanted == list.keys.end() || *wanted++ != outer.key)) return false;
    }
    return wanted == list.keys.end() &&
           (list.only_after.empty() || JsonField(open_.front().value).has(list.only_after));
  }

  bool open(Document::value_t type) {
    if (open_.size() == kMaxJsonDepth) {
      throw bad_input(fmt::format("the JSON is nested deeper than the limit of {} levels", kMaxJsonDepth));
    }
    const bool is_member = !open_.empty() && open_.back().value.is_object();
    const auto list =
        std::ranges::find_if(long_lists_, [&](const LongList& one) { return is_member && is_next(one); });
    open_.push_back({Document(type), list != long_lists_.end() ? &*list : nullptr, values_});
    return true;
  }

  bool close() {
    Document value = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(value));
  }

  bool add(Document&& value) {
    if (open_.empty()) {
      document_ = std::move(value);
      return true;
    }
    Container& parent = open_.back();
    if (parent.list != nullptr) {
      handle_(JsonField(value, parent.list->keys.back()), JsonField(open_.front().value));
      values_ = parent.values_before;
    } else if (++values_ > max_values_) {
      throw bad_input(fmt::format("one record holds more than the limit of {} values", max_values_));
    } else if (parent.value.is_array()) {
      parent.value.push_back(std::move(value));
    } else {
      add_member(parent.value.get_ref<Document::object_t&>(), parent.key, std::move(value));
    }
    return true;
  }

  static void add_member(Document::object_t& members, const std::string& name, Document&& value) {
    // Keys mostly arrive in order, and then the hint saves a search.
    const std::size_t before = members.size();
    Document& member = members.try_emplace(members.end(), name)->second;
    if (members.size() == before && member != value)
      throw bad_input(fmt::format("{:.40}: given twice, with different values", name));
    member = std::move(value);
  }

  std::size_t text_bytes_;
  std::size_t max_values_;
  const std::vector<LongList>& long_lists_;
  const ElementHandler& handle_;
  std::vector<Container> open_;
  std::size_t values_ = 0;
  Document document_;
};

}  // namespace

void JsonField::refuse(std::string_view wanted) const {
  const std::string given = value_->is_string() ? fmt::format(", not '{:.40}'", text()) : "";
  throw bad_input(fmt::format("{:.40}: must be {}{}", key_, wanted, given));
}

std::optional<JsonField> JsonField::find(std::string_view name) const {
  if (!value_->is_object()) return std::nullopt;
  const auto& members = value_->get_ref<const nlohmann::json::object_t&>();
  const auto member = members.find(name);
  if (member == members.end() || member->second.is_null()) return std::nullopt;
  return JsonField(member->second, member->first);
}

JsonField JsonField::at(std::string_view name) const {
  if (!value_->is_object()) refuse("an object");
  if (const auto member = find(name)) return *member;
  throw bad_input(fmt::format("{:.40}: missing", name));
}

std::string JsonField::text() const {
  if (value_->is_number()) return value_->dump();
  if (!value_->is_string()) refuse("a string");
  return value_->get<std::string>();
}

std::int64_t JsonField::integer() const {
  if (value_->is_number_integer()) return value_->get<std::int64_t>();
  if (value_->is_boolean()) return value_->get<bool>() ? 1 : 0;
  if (value_->is_string() || value_->is_number()) {
    if (const auto number = whole_number_in(text())) return *number;
  }
  refuse("a whole number");
}

double JsonField::real() const {
  if (value_->is_number()) return value_->get<double>();
  if (value_->is_null()) return NAN;
  if (value_->is_string()) {
    const std::string_view word = trimmed(value_->get_ref<const std::string&>());
    if (const auto number = parse_real(word)) return *number;
    if (is_beyond_a_double(word)) return NAN;
  }
  refuse("a number");
}

std::vector<JsonField> JsonField::items() const {
  if (!value_->is_array()) refuse("an array");
  return mapped(*value_, [&](const nlohmann::json& item) { return JsonField(item, key_); });
}

std::vector<JsonField> JsonField::members() const {
  if (!value_->is_object()) refuse("an object");
  return mapped(value_->get_ref<const nlohmann::json::object_t&>(),
                [](const auto& member) { return JsonField(member.second, member.first); });
}

std::string JsonField::text_or(std::string_view name, std::string_view fallback) const {
  const auto member = find(name);
  return member ? member->text() : std::string(fallback);
}

std::int64_t JsonField::integer_or(std::string_view name, std::int64_t fallback) const {
  const auto member = find(name);
  return member ? member->integer() : fallback;
}

double JsonField::real_or(std::string_view name, double fallback) const {
  const auto member = find(name);
  return member ? member->real() : fallback;
}

std::optional<std::int64_t> whole_number_in(std::string_view text) {
  const auto number = parse_real(trimmed(text));
  if (!number || !(std::abs(*number) < 0x1p53) || *number != std::floor(*number)) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

nlohmann::json parse_json(std::string text, std::size_t max_values, const std::vector<LongList>& long_lists,
                          const ElementHandler& handle) {
  zero_non_finite_numbers(text);
  DocumentBuilder builder(text.size(), max_values, long_lists, handle);
  nlohmann::json::sax_parse(text, &builder);
  return builder.take();
}

}  // namespace ocltune::results
