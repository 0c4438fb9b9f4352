#include "tuner_core/records/configuration.hpp"

#include <algorithm>
#include <functional>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {
namespace {

// Names are so short that comparing them letter by letter beats a call of memcmp.
bool comes_before(const Configuration::Entry& entry, std::string_view name) {
  return std::lexicographical_compare(entry.first.begin(), entry.first.end(), name.begin(), name.end(),
                                      [](unsigned char left, unsigned char right) { return left < right; });
}

bool is_named(const Configuration::Entry& entry, std::string_view name) {
  return std::equal(entry.first.begin(), entry.first.end(), name.begin(), name.end(), std::equal_to<>());
}

void add_assignment(Configuration& configuration, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  const std::string_view name = trimmed(assignment.substr(0, equals));
  if (equals == std::string_view::npos || name.empty()) {
    throw bad_input("'" + std::string(assignment) + "' is not a parameter; write NAME=VALUE,NAME=VALUE");
  }
  if (configuration.find(name) != nullptr) {
    throw bad_input("parameter " + std::string(name) + " is given twice; keep one");
  }
  configuration.set(name, parse_value(trimmed(assignment.substr(equals + 1))));
}

}  // namespace

std::string to_string(const Value& value) {
  const auto* number = std::get_if<std::int64_t>(&value);
  return number != nullptr ? std::to_string(*number) : std::get<std::string>(value);
}

Value parse_value(std::string_view text) {
  const auto number = parse_integer(text);
  if (number && std::to_string(*number) == text) return *number;
  return std::string(text);
}

Configuration::Configuration(std::initializer_list<Entry> entries) {
  for (const auto& [name, value] : entries) set(name, value);
}

void Configuration::set(std::string_view name, Value value) {
  // Names mostly arrive in order.
  const bool is_last = entries_.empty() || comes_before(entries_.back(), name);
  const auto place =
      is_last ? entries_.end() : std::lower_bound(entries_.begin(), entries_.end(), name, comes_before);
  if (place != entries_.end() && place->first == name) {
    place->second = std::move(value);
  } else {
    // Copied first, since `name` may point into an entry that growing moves.
    Entry entry(name, std::move(value));
    const auto index = place - entries_.begin();
    entries_.reserve(entries_.size() < 4 ? 4 : 16);  // The usual sizes, in two steps rather than five.
    entries_.insert(entries_.begin() + index, std::move(entry));
  }
}

Configuration Configuration::with(const Configuration& changes) const {
  Configuration changed = *this;
  for (const auto& [name, value] : changes) changed.set(name, value);
  return changed;
}

const Value* Configuration::find(std::string_view name) const {
  // Among a few short names, the length or first letter rules out nearly all, which beats a binary search.
  for (const Entry& entry : entries_) {
    if (is_named(entry, name)) return &entry.second;
  }
  return nullptr;
}

std::int64_t Configuration::integer(std::string_view name) const {
  const Value* value = find(name);
  if (value == nullptr) throw bad_input("parameter " + std::string(name) + " is missing");
  if (const auto* number = std::get_if<std::int64_t>(value)) return *number;
  throw bad_input("parameter " + std::string(name) + " must be an integer, not '" + to_string(*value) + "'");
}

std::string to_string(const Configuration& configuration) {
  std::string text;
  for (const auto& [name, value] : configuration) {
    if (!text.empty()) text += ',';
    text += name;
    text += '=';
    for (const char letter : to_string(value)) {
      if (letter == ',' || letter == '\\') text += '\\';
      text += letter;
    }
  }
  return text;
}

Configuration parse_configuration(std::string_view text) {
  Configuration configuration;
  std::string assignment;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ',') {
      add_assignment(configuration, assignment);
      assignment.clear();
    } else {
      if (text[i] == '\\' && i + 1 < text.size()) ++i;
      assignment += text[i];
    }
  }
  if (!trimmed(assignment).empty()) add_assignment(configuration, assignment);
  return configuration;
}

}  // namespace ocltune
