#include "db/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "db/sql.hpp"

namespace ocltune::db {
namespace {

constexpr double kFailure = std::numeric_limits<double>::infinity();
constexpr std::size_t kMaxJoinedCandidates = 4096;

// Keeps one entry for each candidate: a failure if there was one, else its least value.
void keep_one_each(std::vector<std::pair<std::uint32_t, double>>& entries) {
  const auto key = [](const auto& entry) {
    return std::tuple(entry.first, entry.second != kFailure, entry.second);
  };
  std::sort(entries.begin(), entries.end(),
            [&](const auto& left, const auto& right) { return key(left) < key(right); });
  const auto same = [](const auto& left, const auto& right) { return left.first == right.first; };
  entries.erase(std::unique(entries.begin(), entries.end(), same), entries.end());
}

}  // namespace

std::uint32_t Ranking::number_of(std::string_view parameters) {
  const auto known = numbers_.find(parameters);
  if (known != numbers_.end()) return known->second;
  const auto number = static_cast<std::uint32_t>(candidates_.size());
  numbers_.emplace(candidates_.emplace_back(parameters), number);
  return number;
}

// Counting commas spares nearly all configurations from being parsed.
std::uint32_t Ranking::number_when_completed(std::string_view parameters) {
  const bool may_lack_one =
      kernel_ != nullptr && std::ranges::count(parameters, ',') + 1 < std::ssize(kernel_->parameter_names);
  return may_lack_one ? number_of(to_string(kernel_->completed(parse_configuration(parameters))))
                      : number_of(parameters);
}

Ranking::Times Ranking::read_times(const DeviceWinner& winner) {
  Times times;
  for (const std::int64_t series : winner.series) {
    Query query(database_.connection().prepared(
        "SELECT parameters, iif(outcome = 'ok', time_ms, 0) FROM measurements WHERE series_id = ? AND "
        "flag = '' AND iif(outcome = 'ok', method = ? AND time_ms > 0, NOT out_of_memory)"));
    query.bind(series, to_string(winner.method));
    while (query.next()) {
      const std::uint32_t number =
          winner.partial ? number_of(query.view()) : number_when_completed(query.view());
      const double time_ms = query.real();
      times.emplace_back(number, time_ms > 0 ? time_ms : kFailure);
    }
  }
  keep_one_each(times);
  return times;
}

// The parts of a split kernel run one after another, so every combination's time is known.
Ranking::Times Ranking::joined(const Times& parts) {
  using Timed = std::pair<Configuration, double>;
  std::map<std::string, std::vector<Timed>> by_part;
  for (const auto& [number, time_ms] : parts) {
    const Configuration part = parse_configuration(candidates_[number]);
    by_part[part.begin()->first].emplace_back(part, time_ms);
  }
  std::vector<Timed> wholes(1);
  for (const auto& [first_name, choices] : by_part) {
    if (wholes.size() * choices.size() > kMaxJoinedCandidates) return {};
    std::vector<Timed> longer;
    for (const Timed& whole : wholes) {
      for (const auto& [part, time_ms] : choices) {
        longer.emplace_back(whole.first.with(part), whole.second + time_ms);
      }
    }
    wholes = std::move(longer);
  }
  Times times;
  for (const auto& [whole, time_ms] : wholes) times.emplace_back(number_of(to_string(whole)), time_ms);
  return times;
}

Slowdowns Ranking::slowdowns_of(const DeviceWinner& winner) {
  Slowdowns slowdowns{read_times(winner)};
  if (winner.partial) slowdowns.tried = joined(slowdowns.tried);
  const std::uint32_t own = number_of(to_string(winner.row.configuration));
  double least = kFailure;
  for (const auto& [number, time_ms] : slowdowns.tried) least = std::min(least, time_ms);
  std::erase_if(slowdowns.tried, [&](const auto& entry) { return entry.first == own; });
  for (auto& [number, value] : slowdowns.tried) {
    if (value == kFailure) continue;
    // The final round decides, so whatever screened as fast still ranks behind the winner.
    value = std::clamp(value / least, 1.0001, 1e6);
    slowdowns.untried = std::max(slowdowns.untried, 2 * value);
  }
  slowdowns.tried.emplace_back(own, 1);
  keep_one_each(slowdowns.tried);
  return slowdowns;
}

Slowdowns Ranking::mean_of(const std::vector<const Slowdowns*>& all) {
  if (all.size() == 1) return *all.front();
  const auto count = static_cast<double>(all.size());
  Slowdowns mean{.untried = 0};
  std::unordered_map<std::uint32_t, double> savings;
  for (const Slowdowns* each : all) {
    mean.untried += each->untried / count;
    for (const auto& [number, slowdown] : each->tried) {
      savings[number] += (each->untried - slowdown) / count;
    }
  }
  for (const auto& [number, saving] : savings) mean.tried.emplace_back(number, mean.untried - saving);
  return mean;
}

void Ranking::put_first(Slowdowns& slowdowns, const Configuration& configuration) {
  const std::uint32_t favourite = number_of(to_string(configuration));
  for (auto& [number, slowdown] : slowdowns.tried) {
    if (number == favourite && slowdown != kFailure) slowdown = 1;
  }
}

std::optional<Configuration> Ranking::best(const std::vector<const Slowdowns*>& all,
                                           const std::function<bool(const Configuration&)>& eligible) const {
  Times heap = mean_of(all).tried;
  const auto is_worse = [this](const auto& left, const auto& right) {
    return std::tie(left.second, candidates_[left.first]) > std::tie(right.second, candidates_[right.first]);
  };
  std::make_heap(heap.begin(), heap.end(), is_worse);
  for (; !heap.empty() && heap.front().second != kFailure; heap.pop_back()) {
    Configuration candidate = parse_configuration(candidates_[heap.front().first]);
    if (eligible(candidate)) return candidate;
    std::pop_heap(heap.begin(), heap.end(), is_worse);
  }
  return std::nullopt;
}

}  // namespace ocltune::db
