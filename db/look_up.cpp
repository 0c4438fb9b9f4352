#include "db/look_up.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "db/checks.hpp"
#include "db/sources.hpp"
#include "db/validation.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::db {
namespace {

constexpr double kMaxRatio = 4;

double ratio(std::int64_t left, std::int64_t right) {
  const auto [low, high] = std::minmax({std::max<std::int64_t>(left, 1), std::max<std::int64_t>(right, 1)});
  return static_cast<double>(high) / static_cast<double>(low);
}

bool is_near(const Row& row, const Problem& problem) {
  for (std::size_t i = 0; i < problem.size.size(); ++i) {
    if (ratio(row.problem.size.at(i), problem.size.at(i)) > kMaxRatio) return false;
  }
  return !row.is_safe_default() && ratio(row.problem.batch, problem.batch) <= kMaxRatio;
}

bool stands_for(const Row& row, const DeviceIdentity& device) {
  return (row.level > Level::kDevice || row.device.name == device.name) &&
         (row.level > Level::kArchitecture || row.device.architecture == device.architecture) &&
         (row.level > Level::kVendor || row.device.vendor == device.vendor) &&
         (row.device.type.empty() || row.device.type == device.type);
}

// Smaller is better.
auto preference(const Row& row, const Problem& problem) {
  const bool near = is_near(row, problem);
  const bool same_form = row.problem.layout == problem.layout && row.problem.trans == problem.trans;
  const double distance =
      shape_distance(row.problem.size, problem.size) * ratio(row.problem.batch, problem.batch);
  return std::tuple(row.is_safe_default(), near ? 0 : distance, row.level, !same_form, distance);
}

bool improves(const Row& row, const Row* best, const RowQuery& query) {
  const bool does_same_job =
      row.is_safe_default() || (row.problem_class == query.problem_class && row.objective == query.objective);
  const bool is_same_kernel = query.source.empty() ? !row.needs_source : row.source == query.source;
  return row.status != RowStatus::kFailed && !row.is_member() && does_same_job && is_same_kernel &&
         stands_for(row, query.device) &&
         (best == nullptr || preference(row, query.problem) < preference(*best, query.problem));
}

bool rules_out(const Row& failure, const Row& row) {
  return failure.configuration == row.configuration &&
         (failure.source == row.source || (!failure.needs_source && !row.needs_source));
}

// The device's series of the subject's kernel, and those that may be of it.
std::vector<SeriesHead> series_on_device(Database& database, const Subject& subject) {
  std::vector<SeriesHead> heads = list_series(database, filter_for(subject));
  std::erase_if(heads, [&](const SeriesHead& head) {
    return head.subject.source != subject.source && !is_stand_in(head.subject.source);
  });
  return heads;
}

Filter filter_for_source(const Subject& subject, const std::string& source) {
  Filter filter{subject.library, subject.kernel, subject.precision};
  if (!source.empty()) filter.source = source;
  return filter;
}

const std::vector<Row>& fallbacks_for(Database& database, const Subject& subject, const std::string& source) {
  auto& kept = database.connection().fallbacks;
  std::string key = fmt::format("{} {} {} {}", database.generation(), subject.library,
                                to_string(subject.precision), qualified_name(subject.kernel, source));
  if (key != kept.key) {
    kept.rows = all_rows(database, filter_for_source(subject, source));
    std::erase_if(kept.rows, [](const Row& row) { return row.level == Level::kDevice; });
    kept.key = std::move(key);
  }
  return kept.rows;
}

void add_matches(Database& database, const Subject& subject, const std::string& source, const Checks& checks,
                 std::vector<Match>& matches) {
  const KernelInfo* kernel = database.catalog().find(subject.library, subject.kernel);
  const RowQuery query{subject.device.identity, subject.problem, class_of(kernel, subject.problem),
                       subject.objective};
  const auto best_usable = [&](const std::vector<Row>& rows, const Row* best) {
    for (const Row& row : rows) {
      if (row.is_safe_default() || !improves(row, best, query) || checks.failed.contains(row.configuration))
        continue;
      if (flaw_on_device(kernel, subject.precision, row.configuration, subject.device).empty()) best = &row;
    }
    return best;
  };
  Filter filter = filter_for_source(subject, source);
  filter.device = subject.device.identity;
  const std::vector<Row> rows =
      device_rows(database, filter, {.fingerprint = subject.fingerprint, .is_stale = [&](const Row& row) {
                                       return row.driver != subject.device.driver;
                                     }});
  const Row* own = best_usable(rows, nullptr);
  if (own == nullptr || !is_near(*own, subject.problem)) {
    const Row* best = best_usable(fallbacks_for(database, subject, source), own);
    if (best != own) matches.push_back({*best, checks.status_of(best->configuration)});
  }
  if (own != nullptr) matches.push_back({*own, own->status});
}

}  // namespace

double shape_distance(const Shape& left, const Shape& right) {
  return ratio(left[0], right[0]) * ratio(left[1], right[1]) * ratio(left[2], right[2]);
}

const Row* best_match(const std::vector<const std::vector<Row>*>& lists, const RowQuery& query) {
  std::vector<const Row*> failures;
  for (const std::vector<Row>* rows : lists) {
    for (const Row& row : *rows) {
      if (row.status == RowStatus::kFailed && row.device == query.device) failures.push_back(&row);
    }
  }
  const Row* best = nullptr;
  for (const std::vector<Row>* rows : lists) {
    for (const Row& row : *rows) {
      const auto names_it = [&](const Row* failure) { return rules_out(*failure, row); };
      if (improves(row, best, query) && std::ranges::none_of(failures, names_it)) best = &row;
    }
  }
  return best;
}

std::vector<Row> rows_for(Database& database, const Subject& subject) {
  const RowOptions options{.is_stale = [&](const Row& row) {
    const bool has_other_code =
        row.kernel == subject.kernel &&
        code_of(row.fingerprint, row.configuration) != code_of(subject.fingerprint, row.configuration);
    return has_other_code || row.driver != subject.device.driver;
  }};
  std::vector<Row> rows;
  database.read([&] {
    if (!library_traits(subject.library).is_user_defined) {
      rows = all_rows(database, {.library = subject.library, .precision = subject.precision}, options);
      return;
    }
    for (const std::string& source : sources_serving(database, subject))
      append(rows, all_rows(database, filter_for_source(subject, source), options));
  });
  std::erase_if(rows, [&](const Row& row) { return !stands_for(row, subject.device.identity); });
  return rows;
}

std::vector<Match> matches_for(Database& database, const Subject& subject) {
  std::vector<Match> matches;
  database.read([&] {
    const std::vector<SeriesHead> heads = series_on_device(database, subject);
    const Checks checks = checks_in(findings_of(database, heads));
    for (const std::string& source : sources_serving(database, subject))
      add_matches(database, subject, source, checks, matches);
  });
  return matches;
}

std::vector<std::pair<Configuration, Problem>> barred_for(Database& database, const Subject& subject) {
  std::vector<std::pair<Configuration, Problem>> barred;
  database.read([&] {
    const std::vector<SeriesHead> heads = series_on_device(database, subject);
    const Checks checks = checks_in(findings_of(database, heads));
    for (const auto& [configuration, head] : checks.failed) {
      if (!head->local || !same_code(head->subject, subject, configuration)) continue;
      const bool is_measurement =
          head->subject.problem == subject.problem &&
          database.connection().integer("SELECT 1 FROM measurements WHERE series_id = ?", head->id) != 0;
      if (!is_measurement) barred.emplace_back(configuration, head->subject.problem);
    }
  });
  return barred;
}

std::string describe(const Match& match) {
  const Row& row = match.row;
  return fmt::format("{} row for {} ({}{})",
                     row.level == Level::kDevice ? "this device's" : "the " + to_string(row.level),
                     to_string(row.problem), row.origin.empty() ? "" : row.origin + ", ",
                     row.stale ? "stale" : to_string(match.status));
}

}  // namespace ocltune::db
