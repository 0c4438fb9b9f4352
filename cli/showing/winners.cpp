#include <fmt/core.h>

#include "cli/output.hpp"
#include "cli/showing/sections.hpp"
#include "cli/stored/stale_rows.hpp"
#include "cli/table.hpp"
#include "db/rows.hpp"
#include "results/answers.hpp"
#include "tuner_core/records/identity.hpp"

namespace ocltune::cli {
namespace {

struct Winner {
  Row row;
  bool stale = false;
};

std::vector<std::string> cells_of(const Winner& winner) {
  const Row& row = winner.row;
  const std::optional<double> gain = results::speedup_of(row);
  // Upstream's figure for this family is a score.
  const bool has_time = row.time_ms > 0 && (row.kernel != "gemm_routine" || gain);
  const char* state = row.is_verified() ? "verified" : "unverified";
  return {row.library,
          row.kernel,
          to_string(row.precision),
          to_string(row.problem),
          has_time ? time_text(row.time_ms) : "-",
          gain ? fmt::format("{:.2f}x", *gain) : "-",
          winner.stale ? "stale" : state,
          row.origin,
          to_string(row.configuration)};
}

void print_winners(const std::vector<Winner>& winners) {
  if (winners.empty())
    return print_line(
        "No such winners are stored. `ocltune tune --kernel xgemm` or `ocltune import` adds some.");
  const Table empty(
      {"Library", "Kernel", "Precision", "Size", "Time", "Gain", "State", "Origin", "Parameters"});
  std::map<DeviceIdentity, Table> tables;
  for (const Winner& winner : winners)
    tables.try_emplace(winner.row.device, empty).first->second.add(cells_of(winner));
  for (const auto& [device, table] : tables) {
    print_line(device_label(device));
    table.print();
    print_line();
  }
  print_line("Gain is over the untuned parameters. See also --failures, --origins and --fallbacks.");
  if (std::ranges::any_of(winners, &Winner::stale))
    print_line(
        "A stale winner was found with another driver or kernel. It stays in force until you tune again.");
}

}  // namespace

Section winners_section(db::Database& database, const std::vector<db::Filter>& filters,
                        const Arguments& arguments) {
  const auto size = arguments.get("--size");
  std::vector<Row> rows;
  for (const db::Filter& filter : filters) {
    for (Row& row : db::device_rows(database, filter)) {
      if (!size || row.problem.size == leading_shape(*size, row.problem.dimensions))
        rows.push_back(std::move(row));
    }
  }
  const std::vector<bool> stale = which_are_stale(rows, arguments);
  std::vector<Winner> winners(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) winners[i] = {std::move(rows[i]), stale[i]};
  const auto to_json = [](const Winner& winner) {
    return results::row_json(winner.row).flag("stale", winner.stale);
  };
  return {"best", mapped(winners, to_json), [winners] { print_winners(winners); }};
}

}  // namespace ocltune::cli
