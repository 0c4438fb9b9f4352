#include "db/standings.hpp"

#include <algorithm>
#include <tuple>

#include "db/tables.hpp"
#include "db/vetting.hpp"

namespace ocltune::db {
namespace {

enum Rank { kCurrentVerdict, kLocalVerdict, kImportedVerdict, kImportedTime, kListed };

struct Claim {
  const SeriesHead* head;
  StoredFinding finding;
  Rank rank = kListed;
};

// In the order in which they were made.
std::vector<Claim> claims_of(Database& database, const std::vector<SeriesHead>& heads) {
  std::vector<Claim> claims;
  for (const SeriesHead& head : heads) {
    for (StoredFinding& finding : select_findings(database.connection(), head.id)) {
      claims.push_back({&head, std::move(finding)});
    }
  }
  std::sort(claims.begin(), claims.end(),
            [](const Claim& left, const Claim& right) { return left.finding.id < right.finding.id; });
  return claims;
}

// With the same code, a pass on one problem says nothing of a failure on another. Imported checks keep no
// order that could be trusted, so among them a failure stands.
bool lifts(const SeriesHead& pass, const SeriesHead& failure) {
  if (!same_code(pass.subject, failure.subject)) return true;
  return pass.local && (!failure.local || pass.subject.problem == failure.subject.problem);
}

void add_pass(Checks& checks, const Claim& claim, const RowOptions& options) {
  const Configuration& configuration = claim.finding.configuration;
  const SeriesHead& head = *claim.head;
  for (auto [failure, end] = checks.failed.equal_range(configuration); failure != end;)
    failure = lifts(head, *failure->second) ? checks.failed.erase(failure) : std::next(failure);
  const bool counts = !options.fingerprint || options.fingerprint == head.subject.fingerprint;
  if (head.local && counts && !checks.failed.contains(configuration)) checks.passed[configuration] = &head;
}

Checks checks_in(const std::vector<Claim>& claims, const RowOptions& options) {
  Checks checks;
  for (const bool local : {false, true}) {
    for (const Claim& claim : claims) {
      const auto& [head, finding, rank] = claim;
      if (head->local != local) continue;
      if (finding.kind == FindingKind::kFailed) {
        checks.failed.emplace(finding.configuration, head);
        checks.passed.erase(finding.configuration);
      } else if (finding.kind == FindingKind::kPassed || finding.kind == FindingKind::kWinner) {
        add_pass(checks, claim, options);
      }
    }
  }
  return checks;
}

Rank rank_of(const Claim& claim, const RowOptions& options) {
  if (claim.finding.kind == FindingKind::kListed) return kListed;
  if (claim.finding.kind == FindingKind::kFastest) return kImportedTime;
  if (!claim.head->local) return kImportedVerdict;
  return options.fingerprint == claim.head->subject.fingerprint ? kCurrentVerdict : kLocalVerdict;
}

bool has_beaten(Connection& connection, const Claim& later, const Claim& earlier) {
  const Configuration& rival = earlier.finding.configuration;
  return rival != later.finding.configuration &&
         connection.integer(
             "SELECT 1 FROM measurements WHERE series_id = ? AND parameters = ? AND "
             "(method = 'final' OR outcome != 'ok')",
             later.head->id, to_string(rival)) != 0;
}

bool ran_at_once(Connection& connection, const Claim& later, const Claim& earlier) {
  return connection.integer(
             "SELECT 1 WHERE (SELECT min(id) FROM measurements WHERE series_id = ?) < "
             "(SELECT max(id) FROM measurements WHERE series_id = ?)",
             later.head->id, earlier.head->id) != 0;
}

// Whether a claim replaces one made before it. Times decide, unless the later verdict was reached in the
// knowledge of the earlier one, as that of a run here is if it began after the other had ended.
bool replaces(Connection& connection, const Claim& later, const Claim& earlier) {
  if (later.rank != earlier.rank) return later.rank < earlier.rank;
  if (later.rank == kListed || later.finding.time_ms < earlier.finding.time_ms) return true;
  if (later.rank == kImportedTime) return false;
  return (later.head->local && !ran_at_once(connection, later, earlier)) ||
         has_beaten(connection, later, earlier);
}

// Moves a claim on a failed configuration to the next fastest of its series. False if there is none.
bool pass_to_runner_up(Database& database, Claim& claim, const Checks& checks) {
  Query query(database.connection().prepared(
      "SELECT parameters, time_ms FROM measurements WHERE series_id = ? AND outcome = 'ok' AND flag = '' AND "
      "method = 'imported' ORDER BY time_ms, id"));
  query.bind(claim.head->id);
  while (query.next()) {
    claim.finding.configuration = parse_configuration(query.view());
    claim.finding.time_ms = query.real();
    if (!checks.failed.contains(claim.finding.configuration)) return true;
  }
  return false;
}

// Joins the best claim on each part of a split kernel, problem by problem.
std::vector<Claim> joined(Database& database, const std::vector<Claim>& partial_claims) {
  std::map<Problem, std::map<std::string, Claim>> parts;
  for (const Claim& claim : partial_claims) {
    const auto [place, is_new] =
        parts[claim.head->subject.problem].try_emplace(claim.finding.configuration.begin()->first, claim);
    if (!is_new && replaces(database.connection(), claim, place->second)) place->second = claim;
  }
  std::vector<Claim> claims;
  for (const auto& [problem, best] : parts) {
    Claim& whole = claims.emplace_back(best.begin()->second);
    for (auto part = std::next(best.begin()); part != best.end(); ++part) {
      whole.finding.configuration = whole.finding.configuration.with(part->second.finding.configuration);
      whole.finding.time_ms += part->second.finding.time_ms;
    }
  }
  return claims;
}

// The claims that could become rows.
std::vector<Claim> contenders(Database& database, std::vector<Claim> claims, const Checks& checks,
                              const RowOptions& options) {
  std::vector<Claim> whole;
  std::vector<Claim> partial;
  for (Claim& claim : claims) {
    const FindingKind kind = claim.finding.kind;
    if (claim.finding.flagged || kind == FindingKind::kPassed || kind == FindingKind::kFailed) continue;
    if (kind == FindingKind::kFastest && checks.failed.contains(claim.finding.configuration) &&
        !pass_to_runner_up(database, claim, checks)) {
      continue;
    }
    claim.rank = rank_of(claim, options);
    (claim.head->partial ? partial : whole).push_back(std::move(claim));
  }
  for (Claim& claim : joined(database, partial)) whole.push_back(std::move(claim));
  std::erase_if(whole, [&](const Claim& claim) {
    const Subject& subject = claim.head->subject;
    const Configuration& configuration = claim.finding.configuration;
    const KernelInfo* kernel = database.catalog().find(subject.library, subject.kernel);
    return checks.failed.contains(configuration) ||
           (options.verified_only && !checks.passed.contains(configuration)) ||
           !flaw_in_parameters(kernel, subject.precision, configuration).empty();
  });
  return whole;
}

Standing standing_of(const Claim& claim, const std::vector<SeriesHead>& heads, const Checks& checks) {
  const Subject& subject = claim.head->subject;
  const auto check = checks.passed.find(claim.finding.configuration);
  const bool verified = check != checks.passed.end();
  const Subject& witness = verified && !claim.head->local ? check->second->subject : subject;
  Standing standing{
      .row = {subject.library, subject.kernel, subject.revision, subject.precision, Level::kDevice,
              subject.device.identity, subject.problem, claim.finding.configuration, claim.finding.time_ms,
              claim.finding.default_time_ms, verified ? RowStatus::kVerified : RowStatus::kUnverified,
              claim.head->origin, witness.device.driver, witness.fingerprint, subject.source},
      .rank = claim.rank,
      .device = witness.device,
      .method = claim.rank <= kImportedVerdict ? Method::kScreen : Method::kImported,
      .partial = claim.head->partial};
  for (const SeriesHead& head : heads) {
    const bool comparable = same_subject(head.subject, subject) && head.partial == standing.partial;
    if (comparable) standing.series.push_back(head.id);
  }
  return standing;
}

void add_standings(Database& database, const std::vector<SeriesHead>& heads, const RowOptions& options,
                   Standings& all) {
  std::vector<Claim> claims = claims_of(database, heads);
  const Checks checks = checks_in(claims, options);
  std::map<Problem, Claim> best;
  for (const Claim& claim : contenders(database, std::move(claims), checks, options)) {
    const auto [place, is_new] = best.try_emplace(claim.head->subject.problem, claim);
    if (!is_new && replaces(database.connection(), claim, place->second)) place->second = claim;
  }
  for (const auto& [problem, claim] : best) all.winners.push_back(standing_of(claim, heads, checks));
  for (const auto& [configuration, head] : checks.failed)
    all.failures.emplace(configuration, head->subject.device.identity);
}

}  // namespace

Standings standings(Database& database, const Filter& filter, const RowOptions& options) {
  std::map<std::tuple<std::string, std::string, Precision, DeviceIdentity>, std::vector<SeriesHead>> groups;
  for (SeriesHead& head : list_series(database, filter)) {
    const Subject& subject = head.subject;
    const KernelInfo* kernel = database.catalog().find(subject.library, subject.kernel);
    if (kernel != nullptr && kernel->revision != subject.revision) continue;
    auto& group = groups[{subject.library, subject.kernel, subject.precision, subject.device.identity}];
    group.push_back(std::move(head));
  }
  Standings all;
  for (const auto& [key, heads] : groups) add_standings(database, heads, options, all);
  return all;
}

Checks read_checks(Database& database, const std::vector<SeriesHead>& heads, const RowOptions& options) {
  return checks_in(claims_of(database, heads), options);
}

}  // namespace ocltune::db
