#include "db/checks.hpp"

#include <algorithm>

namespace ocltune::db {
namespace {

// With the same code, a pass on one problem says nothing of a failure on another. The order of imported
// checks cannot be trusted, so among them a failure stands.
bool lifts(const SeriesHead& pass, const SeriesHead& failure, const Configuration& configuration) {
  if (!same_code(pass.subject, failure.subject, configuration)) return true;
  return pass.local && (!failure.local || pass.subject.problem == failure.subject.problem);
}

void add_pass(Checks& checks, const SeriesFinding& pass, const std::optional<std::string>& fingerprint) {
  const Configuration& configuration = pass.finding.configuration;
  for (auto [failure, end] = checks.failed.equal_range(configuration); failure != end;) {
    failure = lifts(*pass.head, *failure->second, configuration) ? checks.failed.erase(failure)
                                                                 : std::next(failure);
  }
  if (!pass.head->local || checks.failed.contains(configuration)) return;
  const auto is_preferred = [&](const SeriesHead* head) {
    return head != nullptr && fingerprint && same_fingerprint(*fingerprint, head->subject, configuration);
  };
  PassedCheck& kept = checks.passed[configuration];
  if (is_preferred(pass.head) || !is_preferred(kept.head))
    kept = {pass.head, pass.finding.agreed ? RowStatus::kAgreed : RowStatus::kVerified};
}

}  // namespace

std::vector<SeriesFinding> findings_of(Database& database, const std::vector<SeriesHead>& heads) {
  std::vector<SeriesFinding> findings;
  for (const SeriesHead& head : heads) {
    for (StoredFinding& finding : select_findings(database.connection(), head.id)) {
      complete(database.catalog(), head, finding.configuration);
      findings.push_back({&head, std::move(finding)});
    }
  }
  std::ranges::sort(findings, {}, [](const SeriesFinding& each) { return each.finding.id; });
  return findings;
}

RowStatus Checks::status_of(const Configuration& configuration) const {
  const auto pass = passed.find(configuration);
  return pass != passed.end() ? pass->second.status : RowStatus::kUnverified;
}

Checks checks_in(const std::vector<SeriesFinding>& findings, const std::optional<std::string>& fingerprint) {
  Checks checks;
  for (const bool local : {false, true}) {
    for (const SeriesFinding& each : findings) {
      if (each.head->local != local) continue;
      const Finding& finding = each.finding;
      if (finding.kind == FindingKind::kFailed) {
        checks.failed.emplace(finding.configuration, each.head);
        checks.passed.erase(finding.configuration);
      } else if (finding.kind == FindingKind::kPassed || finding.kind == FindingKind::kWinner ||
                 finding.kind == FindingKind::kMember) {
        add_pass(checks, each, fingerprint);
      }
    }
  }
  return checks;
}

}  // namespace ocltune::db
