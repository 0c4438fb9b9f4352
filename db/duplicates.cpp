#include "db/duplicates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "db/tables.hpp"

namespace ocltune::db {
namespace {

// Up to this many series of a subject are simply read again each time.
constexpr std::int64_t kMostSeriesWithoutIndex = 4;

std::string record_key(std::string_view parameters, std::string_view kind, double time_ms) {
  return fmt::format("{} {} {}", kind, std::isfinite(time_ms) && time_ms != 0 ? time_ms : 0.0, parameters);
}

std::vector<std::string> record_keys(const Series& series) {
  std::vector<std::string> keys = mapped(series.measurements, [](const Measurement& one) {
    return record_key(to_string(one.configuration), to_string(one.outcome), one.time_ms);
  });
  for (const Finding& one : series.findings)
    keys.push_back(
        record_key(to_string(one.configuration), to_string(one.kind) + costs_text(one.costs), one.time_ms));
  return keys;
}

std::unordered_set<std::string> stored_keys(Connection& connection, std::int64_t series) {
  std::unordered_set<std::string> keys;
  Query query(connection.prepared(
      "SELECT parameters, outcome, time_ms FROM measurements WHERE series_id = ?1 UNION ALL "
      "SELECT parameters, kind || costs, time_ms FROM findings WHERE series_id = ?1"));
  query.bind(series);
  while (query.next()) {
    const std::string_view parameters = query.view();
    const std::string_view kind = query.view();
    keys.insert(record_key(parameters, kind, query.real()));
  }
  return keys;
}

}  // namespace

// The series that hold the rarest of these records; none if one record is new.
std::vector<std::pair<std::int64_t, std::string>> DuplicateFinder::candidates(
    const Index& index, const std::vector<std::string>& keys) {
  const std::vector<std::size_t> hashes = mapped(keys, std::hash<std::string>());
  if (!std::ranges::all_of(hashes, [&](std::size_t hash) { return index.holders.contains(hash); })) return {};
  const std::size_t rarest =
      std::ranges::min(hashes, {}, [&](std::size_t hash) { return index.holders.count(hash); });
  std::vector<std::pair<std::int64_t, std::string>> found;
  for (auto [holder, end] = index.holders.equal_range(rarest); holder != end; ++holder)
    found.push_back(index.series[holder->second]);
  return found;
}

std::string DuplicateFinder::earlier_origin(Connection& connection, const Subject& subject,
                                            const Series& series) {
  auto stored = select_series_of(connection, subject, {.size = kMostSeriesWithoutIndex + 1});
  if (stored.empty()) return "";
  const std::vector<std::string> keys = record_keys(series);
  if (std::ssize(stored) > kMostSeriesWithoutIndex) {
    Index& index = indexes_[stored.front().first];
    for (auto& one : select_series_of(connection, subject, {.after = index.last_id})) {
      for (const std::string& key : stored_keys(connection, one.first))
        index.holders.emplace(std::hash<std::string>()(key), index.series.size());
      index.last_id = one.first;
      index.series.push_back(std::move(one));
    }
    stored = candidates(index, keys);
  }
  const std::string run = to_string(OriginKind::kRun);
  std::ranges::sort(stored, {},
                    [&](const auto& one) { return std::pair(one.second.starts_with(run), one.first); });
  for (const auto& [id, origin] : stored) {
    const std::unordered_set<std::string> held = stored_keys(connection, id);
    if (std::ranges::all_of(keys, [&](const std::string& key) { return held.contains(key); })) return origin;
  }
  return "";
}

}  // namespace ocltune::db
