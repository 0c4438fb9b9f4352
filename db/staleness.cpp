#include "db/staleness.hpp"

#include <algorithm>
#include <map>

#include "db/rows.hpp"
#include "db/series.hpp"
#include "db/tables.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::db {
namespace {

// Such a verdict is no longer a row, but shows that the device was tuned.
bool has_verdict_of_another_revision(Database& database, const SeriesHead& head) {
  const KernelInfo* kernel = database.catalog().find(head.subject.library, head.subject.kernel);
  if (!head.local || kernel == nullptr || kernel->revision == head.subject.revision) return false;
  return std::ranges::any_of(select_findings(database.connection(), head.id),
                             [](const Finding& finding) { return finding.kind == FindingKind::kWinner; });
}

}  // namespace

bool is_stale(const Row& row, const Device& device, const FingerprintOf& fingerprint_of) {
  if (row.driver != device.driver) return true;
  const auto present = fingerprint_of(row.library, row.kernel, row.precision);
  return present && code_of(*present, row.configuration) != code_of(row.fingerprint, row.configuration);
}

std::string to_string(TuningState state) {
  constexpr std::array kNames = {"untuned", "tuned", "stale"};
  return kNames.at(static_cast<std::size_t>(state));
}

TuningState tuning_state(Database& database, const Device& device, const FingerprintOf& fingerprint_of) {
  std::map<KernelKey, bool> is_current;
  database.read([&] {
    const Filter filter{.device = device.identity};
    const RowOptions options{
        .is_stale = [&](const Row& row) { return is_stale(row, device, fingerprint_of); }};
    std::vector<Row> rows = device_rows(database, filter, options);
    append(rows, member_rows(database, filter, options));
    for (const Row& row : rows) {
      if (row.status == RowStatus::kUnverified && !row.stale) continue;
      bool& current = is_current[{row.library, row.kernel, row.precision}];
      current = current || !row.stale;
    }
    for (const SeriesHead& head : list_series(database, filter)) {
      const Subject& subject = head.subject;
      if (has_verdict_of_another_revision(database, head))
        is_current.try_emplace({subject.library, subject.kernel, subject.precision}, false);
    }
  });
  if (is_current.empty()) return TuningState::kUntuned;
  const bool all_current = std::ranges::all_of(is_current, [](const auto& entry) { return entry.second; });
  return all_current ? TuningState::kTuned : TuningState::kStale;
}

}  // namespace ocltune::db
