#include "results/answers.hpp"

#include <algorithm>

#include "tuner_core/records/text.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::results {

JsonObject& add_identity(JsonObject& object, const DeviceIdentity& device) {
  object.text("type", device.type).text("vendor", device.vendor);
  return object.text("architecture", device.architecture).text("device", device.name);
}

JsonObject& add_problem(JsonObject& object, const Problem& problem) {
  object.text("size", size_text(problem)).text("layout", to_string(problem.layout));
  return object.text("trans", problem.trans);
}

std::optional<double> speedup_of(const Row& row) {
  if (row.time_ms <= 0 || row.default_time_ms <= 0 || is_upstream_score(row.kernel, row.fingerprint))
    return std::nullopt;
  return row.default_time_ms / row.time_ms;
}

JsonObject row_json(const Row& row) {
  const auto if_known = [](double value) { return value > 0 ? std::optional(value) : std::nullopt; };
  JsonObject object;
  add_identity(object.text("library", row.library), row.device);
  object.text("kernel", row.kernel)
      .number("revision", row.revision)
      .text("precision", to_string(row.precision));
  add_problem(object, row.problem).text("level", to_string(row.level));
  object.parameters("parameters", row.configuration).number("time_ms", if_known(row.time_ms));
  object.number("default_time_ms", if_known(row.default_time_ms));
  object.number("speedup", speedup_of(row));
  object.number("batch", row.problem.batch).text("class", row.problem_class).text("objective", row.objective);
  object.text("source", row.source).flag("needs_source", row.needs_source);
  object.text("status", to_string(row.status)).flag("stale", row.stale);
  return object.flag("verified", row.is_verified()).text("origin", row.origin).text("driver", row.driver);
}

JsonObject reports_json(const std::vector<FileReport>& reports) {
  std::int64_t added = 0;
  std::vector<JsonObject> files;
  for (const FileReport& report : reports) {
    added += report.added;
    JsonObject& file = files.emplace_back();
    file.text("name", report.name).text("status", to_string(report.status)).text("reason", report.reason);
    file.text("origin", report.origin).number("added", report.added).number("flagged", report.flagged);
  }
  return JsonObject().number("added", added).objects("files", files);
}

bool mentions(const DeviceIdentity& device, std::string_view words) {
  const std::string all =
      lower_case(device.type + '\n' + device.vendor + '\n' + device.architecture + '\n' + device.name);
  const std::string wanted = lower_case(words);
  const auto parts = split(wanted, ' ');
  return std::all_of(parts.begin(), parts.end(),
                     [&](std::string_view word) { return all.find(word) != std::string::npos; });
}

}  // namespace ocltune::results
