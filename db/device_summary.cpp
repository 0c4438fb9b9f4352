#include "db/device_summary.hpp"

#include "db/checks.hpp"
#include "db/rows.hpp"
#include "db/sql.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::db {

Claims::Claims(Database& database, const std::vector<SeriesHead>& heads) {
  database.read([&] {
    Query query(
        database.connection().prepared("SELECT kind || '-' || id, credit FROM origins WHERE credit != ''"));
    while (query.next()) credits_.insert({query.text(), query.text()});
    for (const auto& [head, finding] : findings_of(database, heads)) {
      constexpr std::array kPasses = {FindingKind::kWinner, FindingKind::kMember, FindingKind::kPassed};
      const Subject& subject = head->subject;
      if (contains(kPasses, finding.kind) && !finding.agreed && !finding.flagged)
        verified_.emplace(head->origin, KernelKey{subject.library, subject.kernel, subject.precision},
                          finding.configuration);
    }
  });
}

std::string Claims::credit_for(const Row& row) const {
  return credits_.contains(row.origin) ? credits_.at(row.origin) : "";
}

bool Claims::says_verified(const Row& row) const {
  return verified_.contains({row.origin, {row.library, row.kernel, row.precision}, row.configuration});
}

std::vector<Peak> peaks_of(Database& database, const std::vector<SeriesHead>& heads) {
  // A shorter run times its launch, and says nothing of the device's rate.
  constexpr double kLaunchBoundMs = 0.02;
  std::map<KernelKey, Peak> peaks;
  database.read([&] {
    for (const SeriesHead& head : heads) {
      const Subject& subject = head.subject;
      const KernelInfo* kernel = database.catalog().find(subject.library, subject.kernel);
      if (kernel == nullptr || head.partial || subject.objective != kTimeObjective) continue;
      Query query(
          database.connection().prepared("SELECT coalesce(min(time_ms), 0) FROM measurements WHERE series_id "
                                         "= ? AND outcome = 'ok' AND flag = ''"));
      query.bind(head.id).next();
      const Peak run{subject, kernel->work(subject.precision, subject.problem), query.real()};
      if (run.time_ms < kLaunchBoundMs || run.work.bytes <= 0) continue;
      const auto rate = [](const Peak& peak) {
        return (peak.work.flops > 0 ? peak.work.flops : peak.work.bytes) / peak.time_ms;
      };
      const auto [place, is_new] =
          peaks.try_emplace({subject.library, subject.kernel, subject.precision}, run);
      if (rate(run) > rate(place->second)) place->second = run;
    }
  });
  return mapped(peaks, [](const auto& entry) { return entry.second; });
}

}  // namespace ocltune::db
