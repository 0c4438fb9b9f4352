#include "db/look_up.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "db/standings.hpp"
#include "db/tables.hpp"
#include "db/vetting.hpp"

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
  return !row.is_safe_default();
}

bool stands_for(const Row& row, const DeviceIdentity& device) {
  return (row.level > Level::kDevice || row.device.name == device.name) &&
         (row.level > Level::kArchitecture || row.device.architecture == device.architecture) &&
         (row.level > Level::kVendor || row.device.vendor == device.vendor) &&
         (row.device.type.empty() || row.device.type == device.type);
}

// Our GEMV sums along its matrix's lines or across them, and parameters for one are no guide to the other.
bool does_same_job(const Row& row, const Problem& problem) {
  const auto sums_along = [](const Problem& each) {
    return (each.trans.find_first_not_of('N') != std::string::npos) == (each.layout == Layout::kColumnMajor);
  };
  return row.library != "builtin" || row.problem.trans.size() != 1 ||
         sums_along(row.problem) == sums_along(problem);
}

// Smaller is better. The exported header and ocltune::blas rank their rows in the same way.
auto preference(const Row& row, const Problem& problem) {
  const bool near = is_near(row, problem);
  const bool same_form = row.problem.layout == problem.layout && row.problem.trans == problem.trans;
  const double distance = shape_distance(row.problem.size, problem.size);
  return std::tuple(row.is_safe_default(), near ? 0 : distance, row.level, !same_form, distance);
}

bool improves(const Row& row, const Row* best, const DeviceIdentity& device, const Problem& problem) {
  return stands_for(row, device) && does_same_job(row, problem) &&
         (best == nullptr || preference(row, problem) < preference(*best, problem));
}

// `best` is the choice so far.
const Row* best_usable(const std::vector<Row>& rows, const Subject& subject, const KernelInfo* kernel,
                       const Checks& checks, const Row* best) {
  for (const Row& row : rows) {
    if (row.is_safe_default() || !improves(row, best, subject.device.identity, subject.problem)) continue;
    if (checks.failed.contains(row.configuration)) continue;
    if (flaw_on_device(kernel, subject.precision, row.configuration, subject.device).empty()) best = &row;
  }
  return best;
}

const std::vector<Row>& fallbacks_for(Database& database, const Subject& subject) {
  auto& kept = database.connection().fallbacks;
  std::string key = fmt::format("{} {} {} {}", database.generation(), subject.library,
                                to_string(subject.precision), subject.kernel);
  if (key != kept.key) {
    kept.rows = all_rows(database, {subject.library, subject.kernel, subject.precision});
    std::erase_if(kept.rows, [](const Row& row) { return row.level == Level::kDevice; });
    kept.key = std::move(key);
  }
  return kept.rows;
}

}  // namespace

double shape_distance(const Shape& left, const Shape& right) {
  return ratio(left[0], right[0]) * ratio(left[1], right[1]) * ratio(left[2], right[2]);
}

const Row* best_match(const std::vector<Row>& rows, const DeviceIdentity& device, const Problem& problem,
                      const Row* best) {
  for (const Row& row : rows) {
    if (improves(row, best, device, problem)) best = &row;
  }
  return best;
}

std::optional<Match> look_up(Database& database, const Subject& subject) {
  std::vector<Match> matches = matches_for(database, subject);
  return matches.empty() ? std::nullopt : std::optional(std::move(matches.front()));
}

std::vector<Match> matches_for(Database& database, const Subject& subject) {
  std::vector<Match> matches;
  database.read([&] {
    const KernelInfo* kernel = database.catalog().find(subject.library, subject.kernel);
    const Filter filter = filter_for(subject);
    const std::vector<SeriesHead> heads = list_series(database, filter);
    const Checks checks = read_checks(database, heads, {});
    const std::vector<Row> rows = device_rows(database, filter, {.fingerprint = subject.fingerprint});
    const Row* own = best_usable(rows, subject, kernel, checks, nullptr);
    if (own == nullptr || !is_near(*own, subject.problem)) {
      const Row* best = best_usable(fallbacks_for(database, subject), subject, kernel, checks, own);
      if (best != own) matches.push_back({*best, checks.passed.contains(best->configuration)});
    }
    if (own == nullptr) return;
    const bool verified = checks.passed.contains(own->configuration);
    const Subject witness{.device = {.driver = own->driver}, .fingerprint = own->fingerprint};
    matches.push_back({*own, verified, verified && !same_code(witness, subject)});
  });
  return matches;
}

std::vector<std::pair<Configuration, Problem>> barred_for(Database& database, const Subject& subject) {
  std::vector<std::pair<Configuration, Problem>> barred;
  database.read([&] {
    const std::vector<SeriesHead> heads = list_series(database, filter_for(subject));
    const Checks checks = read_checks(database, heads, {});
    for (const auto& [configuration, head] : checks.failed) {
      if (!head->local || !same_code(head->subject, subject)) continue;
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
  return fmt::format("{} row for {} ({}{}{})",
                     row.level == Level::kDevice ? "this device's" : "the " + to_string(row.level),
                     to_string(row.problem), row.origin.empty() ? "" : row.origin + ", ",
                     match.verified ? "verified" : "unverified", match.stale ? ", stale" : "");
}

}  // namespace ocltune::db
