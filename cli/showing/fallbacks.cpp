#include <map>
#include <set>

#include "cli/output.hpp"
#include "cli/showing/sections.hpp"
#include "cli/table.hpp"
#include "db/look_up.hpp"
#include "db/rows.hpp"
#include "db/series.hpp"
#include "db/sources.hpp"
#include "results/answers.hpp"
#include "tuner_core/records/identity.hpp"

namespace ocltune::cli {
namespace {

// Spelled as in `rows`, so that "nvidia" finds NVIDIA's.
DeviceIdentity described_device(const Arguments& arguments, const std::vector<Row>& rows) {
  DeviceIdentity device =
      stable_identity({results::device_type(arguments.get("--type").value_or("GPU")),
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
  std::vector<Row> answers;
  for (const Row& row : all) {
    if (!row.is_member()) {
      by_kernel[{row.library, row.kernel, row.precision}].push_back(row);
    } else if (row.device == unknown) {
      answers.push_back(row);
    }
  }
  for (const auto& [kernel, rows] : by_kernel) {
    if (rows.size() == 1 && rows.front().is_safe_default() && !filter.kernel) continue;
    std::set<const Row*> chosen;
    for (const Row& tuned : rows) {
      Problem problem = tuned.problem;
      if (const auto size = arguments.get("--size")) problem.size = leading_shape(*size, problem.dimensions);
      const Row* match =
          db::best_match({&rows}, {unknown, problem, tuned.problem_class, tuned.objective, tuned.source});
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
    table.add({row.library, db::kernel_label(row), to_string(row.precision),
               row.is_safe_default() ? "any" : problem_label(row),
               row.is_safe_default() ? "safe default" : to_string(row.level), device_label(row.device),
               to_string(row.configuration)});
  }
  table.print();
}

}  // namespace

bool describes_device(const Arguments& arguments) {
  return arguments.has("--vendor") || arguments.has("--architecture") || arguments.has("--type");
}

Section fallbacks_section(db::Database& database, const db::Filter& filter, const Arguments& arguments) {
  const std::vector<Row> rows = fallbacks_of(database, filter, arguments);
  return {"fallbacks", mapped(rows, results::row_json), [rows] { print_fallbacks(rows); }};
}

}  // namespace ocltune::cli
