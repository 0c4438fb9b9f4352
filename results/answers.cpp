#include "results/answers.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "tuner_core/records/text.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::results {

Json identity_json(const DeviceIdentity& device) {
  return {{"type", device.type},
          {"vendor", device.vendor},
          {"architecture", device.architecture},
          {"device", device.name}};
}

Json problem_json(const Problem& problem) {
  Json object = {
      {"size", size_text(problem)}, {"layout", to_string(problem.layout)}, {"trans", problem.trans}};
  if (!problem.call_class.empty()) object["flags"] = problem.call_class;
  if (problem.batch != 1) object["batch"] = problem.batch;
  return object;
}

std::optional<double> speedup_of(const Row& row) {
  if (row.time_ms <= 0 || row.default_time_ms <= 0 || is_upstream_score(row.kernel, row.fingerprint))
    return std::nullopt;
  return row.default_time_ms / row.time_ms;
}

Json row_json(const Row& row) {
  const auto if_known = [](double value) { return value > 0 ? Json(value) : Json(); };
  Json object = {{"library", row.library}};
  object.update(identity_json(row.device));
  object.update(
      {{"kernel", row.kernel}, {"revision", row.revision}, {"precision", to_string(row.precision)}});
  object.update(problem_json(row.problem));
  object.update({{"level", to_string(row.level)},
                 {"batch", row.problem.batch},
                 {"class", row.problem_class},
                 {"objective", row.objective},
                 {"source", row.source},
                 {"needs_source", row.needs_source},
                 {"parameters", parameters_json(row.configuration)},
                 {"time_ms", if_known(row.time_ms)},
                 {"default_time_ms", if_known(row.default_time_ms)},
                 {"speedup", number_or_null(speedup_of(row))},
                 {"status", to_string(row.status)},
                 {"stale", row.stale},
                 {"verified", row.is_verified()},
                 {"origin", row.origin},
                 {"driver", row.driver}});
  if (row.is_member()) object["costs"] = row.costs;
  return object;
}

Json reports_json(const std::vector<FileReport>& reports) {
  std::int64_t added = 0;
  std::vector<Json> files;
  for (const FileReport& report : reports) {
    added += report.added;
    files.push_back({{"name", report.name},
                     {"status", to_string(report.status)},
                     {"reason", report.reason},
                     {"origin", report.origin},
                     {"added", report.added},
                     {"flagged", report.flagged}});
  }
  return {{"added", added}, {"files", files}};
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
