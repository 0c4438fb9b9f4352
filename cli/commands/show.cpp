#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/options.hpp"
#include "cli/stored/reports.hpp"
#include "db/look_up.hpp"
#include "db/rows.hpp"
#include "db/series.hpp"
#include "results/answers.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::cli {
namespace {

using results::json_array;
using results::JsonObject;

struct Failure {
  Subject subject;
  std::string origin;
  db::Setback setback;
};

std::string size_label(const Row& row) { return row.is_safe_default() ? "any" : to_string(row.problem); }

std::string rows_json(const std::vector<Row>& rows) {
  std::vector<std::string> elements;
  elements.reserve(rows.size());
  for (const Row& row : rows) elements.push_back(results::row_json(row).str());
  return json_array(elements);
}

void print_best(const std::vector<Row>& rows) {
  if (rows.empty())
    return print_line(
        "No such winners are stored. `ocltune tune --kernel xgemm` or `ocltune import` adds some.");
  std::map<DeviceIdentity, Table> tables;
  for (const Row& row : rows) {
    const Table empty(
        {"Library", "Kernel", "Precision", "Size", "Time", "Gain", "State", "Origin", "Parameters"});
    const bool has_gain = row.time_ms > 0 && row.default_time_ms > 0;
    // Upstream's figure for this family is a score.
    const bool has_time = row.time_ms > 0 && (row.kernel != "gemm_routine" || row.default_time_ms > 0);
    tables.try_emplace(row.device, empty)
        .first->second.add({row.library, row.kernel, to_string(row.precision), size_label(row),
                            has_time ? time_text(row.time_ms) : "-",
                            has_gain ? fmt::format("{:.2f}x", row.default_time_ms / row.time_ms) : "-",
                            row.verified ? "verified" : "unverified", row.origin,
                            to_string(row.configuration)});
  }
  for (const auto& [device, table] : tables) {
    print_line(device_label(device));
    table.print();
    print_line();
  }
  print_line("Gain is over the untuned parameters. See also --failures, --origins and --fallbacks.");
}

std::vector<Failure> failures_of(db::Database& database, const db::Filter& filter) {
  std::vector<Failure> failures;
  for (db::SeriesHead& head : db::list_series(database, filter)) {
    head.subject.device = {head.subject.device.identity};
    for (db::Setback& setback : db::load_setbacks(database, head)) {
      failures.push_back({head.subject, head.origin, std::move(setback)});
    }
  }
  return failures;
}

std::string failures_json(const std::vector<Failure>& failures) {
  std::vector<std::string> elements;
  for (const auto& [subject, origin, setback] : failures) {
    JsonObject object;
    results::add_identity(object.text("library", subject.library), subject.device.identity);
    object.text("kernel", subject.kernel).text("precision", to_string(subject.precision));
    object.text("size", size_text(subject.problem))
        .raw("parameters", results::json_parameters(setback.configuration));
    elements.push_back(
        object.text("outcome", setback.outcome).text("reason", setback.reason).text("origin", origin).str());
  }
  return json_array(elements);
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

std::string origins_json(const std::vector<db::Origin>& origins) {
  std::vector<std::string> elements;
  for (const db::Origin& origin : origins) {
    JsonObject object;
    object.text("origin", origin.name).text("source", origin.source).text("created", origin.created);
    elements.push_back(object.number("results", origin.results).str());
  }
  return json_array(elements);
}

void print_origins(const std::vector<db::Origin>& origins) {
  if (origins.empty()) return print_line("The database is empty.");
  Table table({"Origin", "Created", "Results", "Source"});
  for (const db::Origin& origin : origins)
    table.add({origin.name, origin.created, std::to_string(origin.results), origin.source});
  table.print();
}

bool describes_device(const Arguments& arguments) {
  return arguments.has("--vendor") || arguments.has("--architecture") || arguments.has("--type");
}

// Spelled as in `rows`, so that "nvidia" finds NVIDIA's.
DeviceIdentity described_device(const Arguments& arguments, const std::vector<Row>& rows) {
  DeviceIdentity device =
      filed_identity({results::device_type(arguments.get("--type").value_or("GPU")),
                      arguments.get("--vendor").value_or(""), arguments.get("--architecture").value_or("")});
  for (const auto field : {&DeviceIdentity::vendor, &DeviceIdentity::architecture}) {
    const auto is_exact = [&](const Row& row) { return row.device.*field == device.*field; };
    const auto alike = std::ranges::find_if(
        rows, [&](const Row& row) { return lower_case(row.device.*field) == lower_case(device.*field); });
    if (alike != rows.end() && std::ranges::none_of(rows, is_exact)) device.*field = alike->device.*field;
  }
  return device;
}

// For each kernel and precision, the row that a device never seen would get at each size tuned, or at --size.
std::vector<Row> fallbacks_of(db::Database& database, const db::Filter& filter, const Arguments& arguments) {
  std::vector<Row> all = db::all_rows(database, filter);
  std::erase_if(all, [](const Row& row) { return row.level == Level::kDevice; });
  if (!describes_device(arguments) && !arguments.has("--size")) {
    if (!filter.kernel) std::erase_if(all, [](const Row& row) { return row.is_safe_default(); });
    return all;
  }
  const DeviceIdentity unknown = described_device(arguments, all);
  std::map<db::KernelKey, std::vector<Row>> by_kernel;
  for (const Row& row : all) by_kernel[{row.library, row.kernel, row.precision}].push_back(row);
  std::vector<Row> answers;
  for (const auto& [kernel, rows] : by_kernel) {
    if (rows.size() == 1 && rows.front().is_safe_default() && !filter.kernel) continue;
    std::set<const Row*> chosen;
    for (const Row& tuned : rows) {
      Problem problem = tuned.problem;
      if (const auto size = arguments.get("--size"))
        problem.size = db::leading_shape(*size, problem.dimensions);
      const Row* match = db::best_match(rows, unknown, problem);
      if (match == nullptr || (tuned.is_safe_default() && rows.size() > 1)) continue;
      if (chosen.insert(match).second) answers.push_back(*match);
    }
  }
  return answers;
}

void print_fallbacks(const std::vector<Row>& rows) {
  if (rows.empty())
    return print_line("With no results stored, an unknown device gets each kernel's safe default.");
  Table table({"Library", "Kernel", "Precision", "Size", "Level", "For", "Parameters"});
  for (const Row& row : rows) {
    table.add({row.library, row.kernel, to_string(row.precision), size_label(row),
               row.is_safe_default() ? "safe default" : to_string(row.level), device_label(row.device),
               to_string(row.configuration)});
  }
  table.print();
}

int run(const Arguments& arguments) {
  if (arguments.has("--architecture") && !arguments.has("--vendor"))
    throw bad_input("an architecture belongs to a vendor; add --vendor, as in --vendor NVIDIA");
  db::Database database = open_database(arguments, db::Access::kRead);
  const db::Filter filter = chosen_filter(arguments, database);
  const bool as_json = wants_json(arguments);
  const bool wants_fallbacks = arguments.has("--fallbacks") || describes_device(arguments);
  std::vector<Row> best;
  std::vector<Failure> failures;
  for (const DeviceIdentity& device : chosen_stored_devices(arguments, database)) {
    db::Filter own = filter;
    own.device = device;
    for (Row& row : db::device_rows(database, own)) {
      const auto size = arguments.get("--size");
      if (!size || row.problem.size == db::leading_shape(*size, row.problem.dimensions))
        best.push_back(std::move(row));
    }
    if (!arguments.has("--failures")) continue;
    for (Failure& failure : failures_of(database, own)) failures.push_back(std::move(failure));
  }

  JsonObject document;
  const auto present = [&](const std::string& key, const auto& items, auto to_json, auto print) {
    if (!as_json) return print(items);
    document.raw(key, to_json(items));
  };
  if (as_json || !(arguments.has("--failures") || arguments.has("--origins") || wants_fallbacks)) {
    present("best", best, rows_json, print_best);
  }
  if (arguments.has("--failures")) present("failures", failures, failures_json, print_failures);
  if (arguments.has("--origins")) present("origins", db::list_origins(database), origins_json, print_origins);
  if (wants_fallbacks)
    present("fallbacks", fallbacks_of(database, filter, arguments), rows_json, print_fallbacks);
  if (as_json) print_document(document);
  return 0;
}

}  // namespace

Command show_command() {
  std::vector<Option> options = filter_options();
  options.insert(options.end(),
                 {{"--size", "S", "Only winners at this size; with --fallbacks, the rows that it would get"},
                  {"--failures", "", "What failed or was flagged, and why"},
                  {"--origins", "", "The runs, imports and submissions that `withdraw` can remove"},
                  {"--fallbacks", "", "The rows for devices that were never tuned"},
                  {"--vendor", "NAME", "Only the fallbacks that an unknown device of this vendor would get"},
                  {"--architecture", "NAME", "That device's architecture, such as SM9.0"},
                  {.name = "--type",
                   .value_name = "TYPE",
                   .help = "That device's type; GPU by default",
                   .choices = {"GPU", "CPU", "accelerator"}}});
  return {"show", "Show the stored winners, where they came from, what failed, and the fallbacks",
          "ocltune show --kernel xgemm --precision 32", options, run};
}

}  // namespace ocltune::cli
