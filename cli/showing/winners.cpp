#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/output.hpp"
#include "cli/showing/sections.hpp"
#include "cli/stored/stale_rows.hpp"
#include "cli/table.hpp"
#include "db/rows.hpp"
#include "db/sources.hpp"
#include "results/answers.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::cli {
namespace {

std::vector<std::string> winner_cells(const Row& row) {
  const std::optional<double> gain = results::speedup_of(row);
  // Upstream's figure for this family is a score.
  const bool has_time = row.time_ms > 0 && (row.kernel != "gemm_routine" || gain);
  return {row.library,
          db::kernel_label(row),
          to_string(row.precision),
          problem_label(row),
          has_time ? time_text(row.time_ms) : "-",
          gain ? fmt::format("{:.2f}x", *gain) : "-",
          row.stale ? "stale" : to_string(row.status),
          row.origin,
          to_string(row.configuration)};
}

void print_winners(const std::vector<Row>& winners) {
  if (winners.empty())
    return print_line(
        "Nothing of this kind is tuned yet, so programs run the default parameters. To tune the device, run: "
        "ocltune tune");
  const Table empty(
      {"Library", "Kernel", "Precision", "Size", "Time", "Gain", "State", "Origin", "Parameters"});
  std::map<DeviceIdentity, Table> tables;
  for (const Row& row : winners) tables.try_emplace(row.device, empty).first->second.add(winner_cells(row));
  for (const auto& [device, table] : tables) {
    print_line(device_label(device));
    table.print();
    print_line();
  }
  print_line("Gain is over the untuned parameters. See also --failures, --origins and --fallbacks.");
  if (std::ranges::any_of(winners, &Row::is_member))
    print_line("The members of a set serve every size between them; a cost model chooses one for each call.");
  if (std::ranges::any_of(winners, &Row::stale))
    print_line(
        "A stale winner was checked with another driver or kernel. It counts as unverified until you verify "
        "or tune again.");
  if (std::ranges::count(winners, RowStatus::kAgreed, &Row::status) > 0)
    print_line(
        "An agreed winner matched other configurations, but no reference is known to have checked all its "
        "outputs.");
  if (std::ranges::any_of(winners, &Row::needs_source))
    print_line(
        "NAME@SOURCE tells apart kernels that share a name. --kernel and the header's find() take it too.");
}

}  // namespace

std::string problem_label(const Row& row) {
  if (row.is_member()) return "set";
  return to_string(row.problem) + (row.objective == db::kTimeObjective ? "" : " for " + row.objective);
}

Section winners_section(db::Database& database, const std::vector<db::Filter>& filters,
                        const Arguments& arguments) {
  const auto size = arguments.get("--size");
  const db::RowOptions options{.is_stale = staleness_test(arguments)};
  std::vector<Row> rows;
  for (const db::Filter& filter : filters) {
    for (Row& row : db::device_rows(database, filter, options)) {
      if (!size || row.problem.size == leading_shape(*size, row.problem.dimensions))
        rows.push_back(std::move(row));
    }
    if (!size) append(rows, db::member_rows(database, filter, options));
  }
  return {"best", mapped(rows, results::row_json), [rows] { print_winners(rows); }};
}

}  // namespace ocltune::cli
