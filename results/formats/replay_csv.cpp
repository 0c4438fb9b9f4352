#include "results/formats/replay_csv.hpp"

#include <set>

#include "results/json_text.hpp"

namespace ocltune::results {
namespace {

std::string cell(const std::string& text) {
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text + ',';
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + "\",";
}

}  // namespace

std::string replay_csv(const db::Series& series) {
  std::set<std::string> names;
  for (const Measurement& measurement : series.measurements) {
    for (const auto& [name, value] : measurement.configuration) names.insert(name);
  }
  std::string text;
  for (const std::string& name : names) text += cell(name);
  text += "time_ms\n";
  for (const Measurement& measurement : series.measurements) {
    for (const std::string& name : names) {
      const Value* value = measurement.configuration.find(name);
      text += cell(value != nullptr ? to_string(*value) : "");
    }
    text += (measurement.outcome == Outcome::kOk ? json_number(measurement.time_ms) : "") + "\n";
  }
  return text;
}

}  // namespace ocltune::results
