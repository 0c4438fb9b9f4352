#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "cli/showing/sections.hpp"
#include "db/series.hpp"
#include "results/answers.hpp"
#include "tuner_core/records/identity.hpp"

namespace ocltune::cli {
namespace {

struct Failure {
  Subject subject;
  std::string origin;
  db::RejectedResult result;
};

Json failure_json(const Failure& failure) {
  const auto& [subject, origin, result] = failure;
  Json json = {{"library", subject.library}};
  json.update(results::identity_json(subject.device.identity));
  json.update(
      {{"kernel", subject.kernel}, {"precision", to_string(subject.precision)}, {"source", subject.source}});
  json.update(results::problem_json(subject.problem));
  json.update({{"parameters", parameters_json(result.configuration)},
               {"outcome", result.outcome},
               {"reason", result.reason},
               {"origin", origin}});
  return json;
}

void print_failures(const std::vector<Failure>& failures) {
  if (failures.empty()) print_line("Nothing failed or was flagged.");
  std::string last_heading;
  for (const auto& [subject, origin, result] : failures) {
    const std::string heading = fmt::format(
        "{}: {} {}, precision {}, {} ({})", device_label(subject.device.identity), subject.library,
        subject.kernel, to_string(subject.precision), to_string(subject.problem), origin);
    if (heading != last_heading) print_line(heading);
    last_heading = heading;
    print_line(fmt::format("  {:<13} {}", result.outcome, to_string(result.configuration)));
    if (!result.reason.empty()) print_line(fmt::format("{:16}{:.200}", "", result.reason));
  }
}

}  // namespace

Section failures_section(db::Database& database, const std::vector<db::Filter>& filters) {
  std::vector<Failure> failures;
  for (const db::Filter& filter : filters) {
    for (db::SeriesHead& head : db::list_series(database, filter)) {
      head.subject.device = {head.subject.device.identity};  // Every failure gets a copy.
      for (db::RejectedResult& result : db::load_rejected(database, head))
        failures.push_back({head.subject, head.origin, std::move(result)});
    }
  }
  std::vector<Json> json = mapped(failures, failure_json);
  return {"failures", std::move(json), [all = std::move(failures)] { print_failures(all); }};
}

}  // namespace ocltune::cli
