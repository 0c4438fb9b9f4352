#include "db/run_journal.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "db/look_up.hpp"
#include "db/rows.hpp"
#include "db/sources.hpp"
#include "db/tables.hpp"
#include "db/validation.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::db {
namespace {

constexpr std::size_t kMaxStaleDonors = 6;
constexpr std::size_t kMaxDonors = 48;

// How unlike the subject a row is. A step outwards among devices weighs as much as 16 times the size in
// each of three dimensions.
double unlikeness(const Row& row, const Subject& subject) {
  const DeviceIdentity& device = subject.device.identity;
  double steps = row.device.type == device.type ? 0 : 2;
  for (const Level level : {Level::kDevice, Level::kArchitecture, Level::kVendor}) {
    if (widened(row.device, level) != widened(device, level)) steps += 1;
  }
  if (row.precision != subject.precision) {
    steps += element_bytes(row.precision) == element_bytes(subject.precision) ? 1 : 1.5;
  }
  if (row.problem.layout != subject.problem.layout || row.problem.trans != subject.problem.trans)
    steps += 0.5;
  return steps + std::log2(shape_distance(row.problem.size, subject.problem.size)) / 12;
}

// An edited kernel's old results are worth trying again, but not those of a stranger's kernel of the same
// name.
bool may_seed(const Subject& subject, const std::string& source, bool is_local) {
  return source == subject.source || is_stand_in(source) || is_local;
}

// The measurements of the subject's problem on its device.
struct PastMeasurements {
  std::vector<Measurement> reusable;  // Imported ones, then those taken here, oldest first.
  std::vector<Measurement> stale;     // Those that ran with other drivers, code or tools.
};

PastMeasurements past_measurements(Database& database, const Subject& subject) {
  std::vector<SeriesHead> heads = list_series(database, filter_for(subject));
  std::ranges::stable_sort(heads, {}, &SeriesHead::local);
  PastMeasurements past;
  for (const SeriesHead& head : heads) {
    if (head.subject.problem != subject.problem || !may_seed(subject, head.subject.source, head.local))
      continue;
    const bool is_comparable = same_setting(head.subject, subject);
    for (Measurement& one : select_measurements(database.connection(), head.id, "flag = ''")) {
      complete(database.catalog(), head, one.configuration);
      if (is_comparable && same_fingerprint(subject.fingerprint, head.subject, one.configuration)) {
        past.reusable.push_back(std::move(one));
      } else if (one.outcome == Outcome::kOk) {
        past.stale.push_back(std::move(one));
      }
    }
  }
  return past;
}

std::vector<Configuration> fastest_few(std::vector<Measurement> measurements) {
  std::ranges::stable_sort(measurements, {}, &Measurement::time_ms);
  std::vector<Configuration> fastest;
  for (const Measurement& measurement : measurements) {
    if (fastest.size() == kMaxStaleDonors) break;
    add_once(fastest, measurement.configuration);
  }
  return fastest;
}

std::vector<Configuration> donors_for(Database& database, const Subject& subject,
                                      std::vector<Measurement> stale) {
  std::vector<Configuration> donors = fastest_few(std::move(stale));
  std::multimap<double, Configuration> winners;
  for (const Row& row : device_rows(database, {subject.library, subject.kernel})) {
    const bool was_checked_here = row.stale || row.status != RowStatus::kUnverified;
    if (may_seed(subject, row.source, was_checked_here))
      winners.emplace(unlikeness(row, subject), row.configuration);
  }
  for (auto& [distance, configuration] : winners) donors.push_back(std::move(configuration));

  const KernelInfo* kernel = database.catalog().find(subject.library, subject.kernel);
  std::set<Configuration> seen;
  std::erase_if(donors, [&](const Configuration& donor) {
    return seen.size() == kMaxDonors ||
           !flaw_on_device(kernel, subject.precision, donor, subject.device).empty() ||
           !seen.insert(donor).second;
  });
  return donors;
}

}  // namespace

RunJournal::RunJournal(Database& database, std::string description)
    : database_(database), description_(std::move(description)) {}

History RunJournal::recall(const Subject& subject) {
  const std::scoped_lock lock(mutex_);
  History history;
  database_.read([&] {
    PastMeasurements past = past_measurements(database_, subject);
    history.measurements = std::move(past.reusable);
    history.rows = mapped(matches_for(database_, subject), &Match::row);
    history.barred = barred_for(database_, subject);
    history.donors = donors_for(database_, subject, std::move(past.stale));
  });
  return history;
}

std::vector<Measurement> RunJournal::measurements(const Subject& subject) {
  const std::scoped_lock lock(mutex_);
  std::vector<Measurement> reusable;
  database_.read([&] { reusable = past_measurements(database_, subject).reusable; });
  return reusable;
}

std::vector<Row> RunJournal::table_rows(const Subject& subject) {
  const std::scoped_lock lock(mutex_);
  return rows_for(database_, subject);
}

void RunJournal::record(const Subject& subject, const Measurement& measurement) {
  append(subject, [&](std::int64_t series) {
    insert_measurement(database_.connection(), series, measurement, "");
    const bool crashed = measurement.outcome == Outcome::kCrashed && !is_inconclusive(measurement);
    if (crashed || measurement.outcome == Outcome::kWrongResult) {
      insert_finding(database_.connection(), series, {FindingKind::kFailed, measurement.configuration}, "");
    }
  });
}

void RunJournal::record(const Subject& subject, const Verdict& verdict) {
  append(subject, [&](std::int64_t series) {
    insert_finding(database_.connection(), series,
                   {FindingKind::kWinner, verdict.configuration, verdict.time_ms, verdict.default_time_ms,
                    verdict.agreed},
                   "");
  });
}

void RunJournal::record_check(const Subject& subject, const Configuration& configuration, bool passed,
                              bool agreed) {
  append(subject, [&](std::int64_t series) {
    insert_finding(database_.connection(), series,
                   {.kind = passed ? FindingKind::kPassed : FindingKind::kFailed,
                    .configuration = configuration,
                    .agreed = passed && agreed},
                   "");
  });
}

void RunJournal::record_set(const Subject& subject, const std::vector<SetMember>& set) {
  append(subject, [&](std::int64_t series) {
    for (const SetMember& member : set) {
      insert_finding(
          database_.connection(), series,
          {.kind = FindingKind::kMember, .configuration = member.configuration, .costs = member.costs}, "");
    }
  });
}

void RunJournal::append(const Subject& subject, const std::function<void(std::int64_t)>& insert) {
  const std::scoped_lock lock(mutex_);
  const auto known = std::find_if(series_.begin(), series_.end(), [&](const auto& entry) {
    return same_setting(entry.first, subject) && entry.first.fingerprint == subject.fingerprint &&
           entry.first.source == subject.source;
  });
  const std::int64_t known_series = known != series_.end() ? known->second : 0;
  std::int64_t origin = origin_;
  std::int64_t series = known_series;
  database_.write([&] {
    Connection& connection = database_.connection();
    // Another process may have withdrawn the origin while the run goes on.
    if (!has_origin(connection, origin)) origin = insert_origin(connection, OriginKind::kRun, description_);
    if (origin != origin_ || series == 0) series = insert_series(connection, origin, subject, false);
    insert(series);
  });
  if (origin != origin_) series_.clear();
  if (series != known_series) series_.emplace_back(subject, series);
  origin_ = origin;
}

}  // namespace ocltune::db
