#include <fmt/core.h>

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
  db::Setback setback;
};

JsonObject failure_json(const Failure& failure) {
  const auto& [subject, origin, setback] = failure;
  JsonObject json;
  results::add_identity(json.text("library", subject.library), subject.device.identity);
  json.text("kernel", subject.kernel).text("precision", to_string(subject.precision));
  results::add_problem(json, subject.problem).parameters("parameters", setback.configuration);
  return json.text("outcome", setback.outcome).text("reason", setback.reason).text("origin", origin);
}

void print_failures(const std::vector<Failure>& failures) {
  if (failures.empty()) print_line("Nothing failed or was flagged.");
  std::string last_heading;
  for (const auto& [subject, origin, setback] : failures) {
    const std::string heading = fmt::format(
        "{}: {} {}, precision {}, {} ({})", device_label(subject.device.identity), subject.library,
        subject.kernel, to_string(subject.precision), to_string(subject.problem), origin);
    if (heading != last_heading) print_line(heading);
    last_heading = heading;
    print_line(fmt::format("  {:<13} {}", setback.outcome, to_string(setback.configuration)));
    if (!setback.reason.empty()) print_line(fmt::format("{:16}{:.200}", "", setback.reason));
  }
}

}  // namespace

Section failures_section(db::Database& database, const std::vector<db::Filter>& filters) {
  std::vector<Failure> failures;
  for (const db::Filter& filter : filters) {
    for (db::SeriesHead& head : db::list_series(database, filter)) {
      head.subject.device = {head.subject.device.identity};  // Every failure gets a copy.
      for (db::Setback& setback : db::load_setbacks(database, head))
        failures.push_back({head.subject, head.origin, std::move(setback)});
    }
  }
  std::vector<JsonObject> json = mapped(failures, failure_json);
  return {"failures", std::move(json), [all = std::move(failures)] { print_failures(all); }};
}

}  // namespace ocltune::cli
