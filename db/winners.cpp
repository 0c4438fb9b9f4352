#include "db/winners.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "db/checks.hpp"
#include "db/sources.hpp"
#include "db/validation.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::db {
namespace {

enum Rank { kCurrentVerdict, kLocalVerdict, kImportedVerdict, kFastestTime, kListed };

// A finding that could become a row.
struct RowCandidate : SeriesFinding {
  Rank rank = kListed;
  Method method = Method::kImported;  // Of the times that it was chosen among.
};

// A device has one row for each.
using RowSlot = std::pair<std::string, Problem>;
RowSlot slot_of(const RowCandidate& candidate) {
  return {candidate.head->subject.objective, candidate.head->subject.problem};
}

// Chooses the rows of one device for one kernel and precision.
class WinnerChooser {
 public:
  WinnerChooser(Database& database, const std::vector<SeriesHead>& heads, const RowOptions& options)
      : database_(database),
        heads_(heads),
        options_(options),
        kernel_(database.catalog().find(heads.front().subject.library, heads.front().subject.kernel)),
        precision_(heads.front().subject.precision),
        findings_(findings_of(database, heads)),
        checks_(checks_in(findings_, options.fingerprint)) {}

  std::vector<DeviceWinner> winners() const {
    std::map<RowSlot, RowCandidate> best;
    for (const RowCandidate& candidate : candidates()) {
      if (!is_usable(candidate.finding.configuration) || (options_.verified_only && !is_verified(candidate)))
        continue;
      const auto [place, is_new] = best.try_emplace(slot_of(candidate), candidate);
      if (!is_new && replaces(candidate, place->second)) place->second = candidate;
    }
    return mapped(best, [this](const auto& entry) { return winner_from(entry.second); });
  }

  // The members of the newest set that is whole. One fitted here goes before an imported one.
  std::vector<Row> fitted_set() const {
    std::map<const SeriesHead*, std::vector<const SeriesFinding*>> sets;
    for (const SeriesFinding& found : findings_) {
      if (found.finding.kind == FindingKind::kMember) sets[found.head].push_back(&found);
    }
    const auto can_serve = [&](const SeriesFinding* member) {
      return !member->finding.flagged && is_usable(member->finding.configuration) &&
             (!options_.verified_only || is_verified({*member}));
    };
    std::erase_if(sets, [&](const auto& set) { return !std::ranges::all_of(set.second, can_serve); });
    if (sets.empty()) return {};
    const auto newest = std::ranges::max_element(
        sets, {}, [](const auto& set) { return std::pair(set.first->local, set.second.back()->finding.id); });
    return mapped(newest->second, [&](const SeriesFinding* member) {
      Row row = device_row({*member});
      row.problem = {{0, 0, 0}, row.problem.dimensions};
      row.problem_class.clear();
      row.costs = member->finding.costs;
      return row;
    });
  }

  // One for each configuration, driver and code. Parameters that can never become a row need none.
  std::vector<Row> failures() const {
    std::vector<Row> rows;
    std::set<std::tuple<Configuration, std::string, std::string>> seen;
    for (const auto& [configuration, head] : checks_.failed) {
      const Subject& subject = head->subject;
      if (!is_sound(configuration) ||
          !seen.emplace(configuration, subject.device.driver, code_of(subject.fingerprint, configuration))
               .second)
        continue;
      rows.push_back(row_from(*head, configuration));
      rows.back().status = RowStatus::kFailed;
    }
    return rows;
  }

 private:
  bool is_sound(const Configuration& configuration) const {
    return flaw_in_parameters(kernel_, precision_, configuration).empty() &&
           (kernel_ == nullptr || !kernel_->side_effect(configuration));
  }

  bool is_usable(const Configuration& configuration) const {
    return !checks_.failed.contains(configuration) && is_sound(configuration);
  }

  bool is_verified(const RowCandidate& candidate) const {
    const Configuration& configuration = candidate.finding.configuration;
    return device_row(candidate).is_verified() &&
           (!options_.fingerprint ||
            same_fingerprint(*options_.fingerprint, checks_.passed.at(configuration).head->subject,
                             configuration));
  }

  RowCandidate ranked(const SeriesFinding& found) const {
    if (found.finding.kind == FindingKind::kListed) return {found, kListed};
    if (found.finding.kind == FindingKind::kFastest) return {found, kFastestTime};
    if (!found.head->local) return {found, kImportedVerdict, Method::kScreen};
    const bool is_current =
        options_.fingerprint &&
        same_fingerprint(*options_.fingerprint, found.head->subject, found.finding.configuration);
    return {found, is_current ? kCurrentVerdict : kLocalVerdict, Method::kScreen};
  }

  // Moves a candidate to the fastest configuration of its series that may run. False if there is none.
  bool take_next_best(RowCandidate& candidate) const {
    Query query(
        database_.connection().prepared("SELECT parameters, time_ms FROM measurements WHERE series_id = ? "
                                        "AND outcome = 'ok' AND flag = '' AND "
                                        "method IN (?, 'final') ORDER BY method != 'final', time_ms, id"));
    query.bind(candidate.head->id, to_string(candidate.method));
    candidate.rank = kFastestTime;
    candidate.finding.default_time_ms = 0;
    while (query.next()) {
      Configuration& configuration = candidate.finding.configuration;
      configuration = parse_configuration(query.view());
      complete(database_.catalog(), *candidate.head, configuration);
      candidate.finding.time_ms = query.real();
      if (candidate.head->partial ? !checks_.failed.contains(configuration) : is_usable(configuration))
        return true;
    }
    return false;
  }

  std::vector<RowCandidate> candidates() const {
    std::vector<RowCandidate> whole;
    std::vector<RowCandidate> partial;
    for (const SeriesFinding& found : findings_) {
      const StoredFinding& finding = found.finding;
      if (finding.flagged || finding.kind == FindingKind::kPassed || finding.kind == FindingKind::kFailed ||
          finding.kind == FindingKind::kMember)
        continue;
      RowCandidate candidate = ranked(found);
      const bool must_give_way =
          has_side_effect(kernel_, precision_, finding.configuration) ||
          (finding.kind == FindingKind::kFastest && checks_.failed.contains(finding.configuration));
      if (must_give_way && !take_next_best(candidate)) continue;
      (found.head->partial ? partial : whole).push_back(std::move(candidate));
    }
    append(whole, with_parts_joined(partial));
    return whole;
  }

  // Joins the best candidate for each part of a split kernel, problem by problem.
  std::vector<RowCandidate> with_parts_joined(const std::vector<RowCandidate>& partial) const {
    std::map<RowSlot, std::map<std::string, RowCandidate>> parts;
    for (const RowCandidate& candidate : partial) {
      const auto [place, is_new] =
          parts[slot_of(candidate)].try_emplace(candidate.finding.configuration.begin()->first, candidate);
      if (!is_new && replaces(candidate, place->second)) place->second = candidate;
    }
    std::vector<RowCandidate> wholes;
    for (const auto& [slot, best] : parts) {
      Finding& whole = wholes.emplace_back(best.begin()->second).finding;
      for (auto part = std::next(best.begin()); part != best.end(); ++part) {
        whole.configuration = whole.configuration.with(part->second.finding.configuration);
        whole.time_ms += part->second.finding.time_ms;
      }
    }
    return wholes;
  }

  // Whether the later run timed the earlier winner in its final round, or saw it fail.
  bool has_beaten(const RowCandidate& later, const RowCandidate& earlier) const {
    const Configuration& rival = earlier.finding.configuration;
    if (rival == later.finding.configuration) return false;
    const auto is_rival = [&](Measurement& measurement) {
      complete(database_.catalog(), *later.head, measurement.configuration);
      return measurement.configuration == rival;
    };
    std::vector<Measurement> judged =
        select_measurements(database_.connection(), later.head->id, "method = 'final' OR outcome != 'ok'");
    return std::ranges::any_of(judged, is_rival);
  }

  bool ran_at_once(const RowCandidate& later, const RowCandidate& earlier) const {
    return database_.connection().integer(
               "SELECT 1 WHERE (SELECT min(id) FROM measurements WHERE series_id = ?) < "
               "(SELECT max(id) FROM measurements WHERE series_id = ?)",
               later.head->id, earlier.head->id) != 0;
  }

  // The more trusted candidate wins, then the faster. A slower verdict still wins if its run knew of the
  // earlier one, as a run here does if it began after the other had ended.
  bool replaces(const RowCandidate& later, const RowCandidate& earlier) const {
    if (later.rank != earlier.rank) return later.rank < earlier.rank;
    if (later.rank == kListed || later.finding.time_ms < earlier.finding.time_ms) return true;
    if (later.rank == kFastestTime) return false;
    return (later.head->local && !ran_at_once(later, earlier)) || has_beaten(later, earlier);
  }

  Row row_from(const SeriesHead& head, const Configuration& configuration) const {
    const Subject& subject = head.subject;
    return {.library = subject.library,
            .kernel = subject.kernel,
            .revision = subject.revision,
            .precision = subject.precision,
            .device = subject.device.identity,
            .problem = subject.problem,
            .configuration = configuration,
            .origin = head.origin,
            .driver = subject.device.driver,
            .fingerprint = subject.fingerprint,
            .source = subject.source,
            .objective = subject.objective,
            .problem_class = class_of(kernel_, subject.problem)};
  }

  bool is_out_of_date(const Row& row) const {
    const auto differs_from = [&](const std::string& present) {
      return code_of(present, row.configuration) != code_of(row.fingerprint, row.configuration);
    };
    if (options_.fingerprint) {
      if (differs_from(*options_.fingerprint)) return true;
    } else if (kernel_ != nullptr && !kernel_->fingerprint.empty() && differs_from(kernel_->fingerprint)) {
      return true;
    }
    return options_.is_stale && options_.is_stale(row);
  }

  Row device_row(const RowCandidate& candidate) const {
    Row row = row_from(*candidate.head, candidate.finding.configuration);
    row.time_ms = candidate.finding.time_ms;
    row.default_time_ms = candidate.finding.default_time_ms;
    const auto pass = checks_.passed.find(row.configuration);
    if (pass == checks_.passed.end()) return row;
    const Subject& checked = pass->second.head->subject;
    row.driver = checked.device.driver;
    // The suffix says how the row's time was taken, which a later check does not change.
    row.fingerprint = without_upstream_suffix(checked.fingerprint) +
                      std::string(is_upstream_timed(row.fingerprint) ? kUpstreamSuffix : "");
    row.stale = is_out_of_date(row);
    if (!row.stale) row.status = pass->second.status;
    return row;
  }

  DeviceWinner winner_from(const RowCandidate& candidate) const {
    const Subject& subject = candidate.head->subject;
    const Configuration& configuration = candidate.finding.configuration;
    // Another tool's file may not give the device's limits, but a check here does.
    const auto pass = checks_.passed.find(configuration);
    DeviceWinner winner{
        .row = device_row(candidate),
        .rank = candidate.rank,
        .device = pass != checks_.passed.end() ? pass->second.head->subject.device : subject.device,
        .method = candidate.method,
        .partial = candidate.head->partial};
    for (const SeriesHead& head : heads_) {
      if (head.partial == winner.partial && same_setting(head.subject, subject) &&
          same_fingerprint(subject.fingerprint, head.subject, configuration)) {
        winner.series.push_back(head.id);
      }
    }
    return winner;
  }

  Database& database_;
  const std::vector<SeriesHead>& heads_;
  const RowOptions& options_;
  const KernelInfo* kernel_;
  Precision precision_;
  std::vector<SeriesFinding> findings_;
  Checks checks_;
};

KernelWinners winners_on_devices(Database& database, std::vector<SeriesHead> heads,
                                 const RowOptions& options) {
  std::map<DeviceIdentity, std::vector<SeriesHead>> by_device;
  for (SeriesHead& head : heads) by_device[head.subject.device.identity].push_back(std::move(head));
  KernelWinners all;
  for (const auto& [device, own] : by_device) {
    const WinnerChooser chooser(database, own, options);
    append(all.winners, chooser.winners());
    append(all.failures, chooser.failures());
    if (std::vector<Row> set = chooser.fitted_set(); !set.empty()) all.sets.push_back(std::move(set));
  }
  return all;
}

// `heads` share a kernel's name and precision, but may belong to several users' kernels.
void add_each_source(Database& database, const KernelKey& key, std::vector<SeriesHead> heads,
                     const std::optional<std::string>& wanted, const RowOptions& options,
                     std::vector<KernelWinners>& kernels) {
  const bool has_sources = wanted || library_traits(std::get<0>(key)).is_user_defined;
  const std::vector<std::string> meant =
      has_sources ? sources_meant(database, key, wanted) : std::vector<std::string>{""};
  std::map<std::pair<bool, std::string>, std::vector<SeriesHead>> by_source;
  for (SeriesHead& head : heads) {
    const bool needs_source = !contains(meant, head.subject.source);
    if (needs_source && wanted) continue;
    auto& group = by_source[{needs_source, needs_source ? head.subject.source : meant.front()}];
    group.push_back(std::move(head));
  }
  for (auto& [source, group] : by_source) {
    KernelWinners& kernel = kernels.emplace_back(winners_on_devices(database, std::move(group), options));
    kernel.source = source.second;
    for (DeviceWinner& winner : kernel.winners) winner.row.needs_source = source.first;
    for (Row& failure : kernel.failures) failure.needs_source = source.first;
  }
}

}  // namespace

std::vector<KernelWinners> find_winners(Database& database, const Filter& filter, const RowOptions& options) {
  std::map<KernelKey, std::vector<SeriesHead>> by_name;
  for (SeriesHead& head :
       list_series(database, {filter.library, filter.kernel, filter.precision, filter.device})) {
    const Subject& subject = head.subject;
    const KernelInfo* kernel = database.catalog().find(subject.library, subject.kernel);
    if (kernel != nullptr && kernel->revision != subject.revision) continue;
    auto& group = by_name[{subject.library, subject.kernel, subject.precision}];
    group.push_back(std::move(head));
  }
  std::vector<KernelWinners> kernels;
  for (auto& [key, heads] : by_name)
    add_each_source(database, key, std::move(heads), filter.source, options, kernels);
  return kernels;
}

}  // namespace ocltune::db
