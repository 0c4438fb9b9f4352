#include "db/run_journal.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "db/look_up.hpp"
#include "db/rows.hpp"
#include "db/tables.hpp"
#include "db/vetting.hpp"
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

// The fastest few of this problem on this device, from other drivers, kernel versions or tools.
std::vector<Configuration> stale_leaders(Database& database, const Subject& subject) {
  std::vector<std::pair<double, Configuration>> timed;
  for (const SeriesHead& head : list_series(database, filter_for(subject))) {
    if (head.subject.problem != subject.problem || same_subject(head.subject, subject)) continue;
    for (Measurement& one :
         select_measurements(database.connection(), head.id, "outcome = 'ok' AND flag = ''")) {
      timed.emplace_back(one.time_ms, std::move(one.configuration));
    }
  }
  std::stable_sort(timed.begin(), timed.end(),
                   [](const auto& left, const auto& right) { return left.first < right.first; });
  std::vector<Configuration> leaders;
  for (auto& [time_ms, configuration] : timed) {
    if (leaders.size() == kMaxStaleDonors) break;
    if (!contains(leaders, configuration)) {
      leaders.push_back(std::move(configuration));
    }
  }
  return leaders;
}

std::vector<Configuration> donors_for(Database& database, const Subject& subject) {
  std::vector<Configuration> donors = stale_leaders(database, subject);
  std::multimap<double, Configuration> winners;
  for (const Row& row : device_rows(database, {subject.library, subject.kernel})) {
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
    for (const auto& [series, origin] : select_series_of(database_.connection(), subject)) {
      for (Measurement& measurement : select_measurements(database_.connection(), series, "flag = ''")) {
        history.measurements.push_back(std::move(measurement));
      }
    }
    history.rows = mapped(matches_for(database_, subject), &Match::row);
    history.barred = barred_for(database_, subject);
    history.donors = donors_for(database_, subject);
  });
  return history;
}

void RunJournal::record(const Subject& subject, const Measurement& measurement) {
  append(subject, [&](std::int64_t series) {
    insert_measurement(database_.connection(), series, measurement, "");
    if (measurement.outcome == Outcome::kWrongResult) {
      insert_finding(database_.connection(), series, {FindingKind::kFailed, measurement.configuration}, "");
    }
  });
}

void RunJournal::record(const Subject& subject, const Verdict& verdict) {
  append(subject, [&](std::int64_t series) {
    insert_finding(database_.connection(), series,
                   {FindingKind::kWinner, verdict.configuration, verdict.time_ms, verdict.default_time_ms},
                   "");
  });
}

void RunJournal::record_check(const Subject& subject, const Configuration& configuration, bool passed) {
  append(subject, [&](std::int64_t series) {
    insert_finding(database_.connection(), series,
                   {passed ? FindingKind::kPassed : FindingKind::kFailed, configuration}, "");
  });
}

void RunJournal::append(const Subject& subject, const std::function<void(std::int64_t)>& insert) {
  const std::scoped_lock lock(mutex_);
  const auto known = std::find_if(series_.begin(), series_.end(),
                                  [&](const auto& entry) { return same_subject(entry.first, subject); });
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
