#include "tuner_core/space/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "tuner_core/space/chance.hpp"

namespace ocltune {
namespace {

// The most values of one parameter that a move looks through.
constexpr std::uint32_t kValuesInReach = 32;

}  // namespace

Sampler::Sampler(const Space& space, Random& random) : space_(space), random_(random) {
  for (const Parameter& parameter : space.parameters()) {
    if (parameter.values.size() > 1) free_parameters_.push_back(scales_.size());
    is_void_ = is_void_ || parameter.values.empty();
    scales_.emplace_back(parameter);
  }
  is_void_ = is_void_ || !space.admits({}, 0, effort_);
}

std::optional<Point> Sampler::sample(Effort allowance) {
  // Restarts beat backtracking when one late constraint rejects most points, and backtracking wins when few
  // paths lead anywhere, so the dead ends allowed between restarts grow.
  constexpr int kRestartsPerRound = 100, kMostDeadEnds = 1024;
  const Effort limit = effort_ + allowance;
  if (is_void_) return std::nullopt;
  Point point(scales_.size());
  if (point.empty()) return point;
  for (int dead_ends = 1; effort_ < limit;) {
    point[0] = draw_below(random_, scales_[0].rank.size());
    if (!space_.admits(point, 1, effort_)) continue;
    for (int restart = 0; restart < kRestartsPerRound && effort_ < limit; restart += dead_ends) {
      int dead_ends_left = dead_ends;
      if (descend(point, 1, dead_ends_left)) return point;
    }
    dead_ends = std::min(2 * dead_ends, kMostDeadEnds);
  }
  return std::nullopt;
}

bool Sampler::descend(Point& point, std::size_t chosen, int& dead_ends_left) {
  if (chosen == point.size()) return true;
  // A stride that shares no factor with the count visits every value once, and needs no list.
  const std::size_t count = scales_[chosen].rank.size();
  std::size_t value = draw_below(random_, count), stride = 0;
  for (std::size_t tried = 0; tried < count && dead_ends_left > 0; ++tried) {
    point[chosen] = value;
    if (space_.admits(point, chosen + 1, effort_) && descend(point, chosen + 1, dead_ends_left)) return true;
    while (std::gcd(stride, count) != 1) stride = draw_below(random_, count);
    value = (value + stride) % count;
  }
  --dead_ends_left;
  return false;
}

std::optional<Point> Sampler::settle(const Point& wanted) {
  if (is_void_) return std::nullopt;
  Point point = wanted;
  for (std::size_t parameter = 0; parameter < point.size(); ++parameter) {
    if (!settle_coordinate(point, parameter)) return std::nullopt;
  }
  return point;
}

bool Sampler::settle_coordinate(Point& point, std::size_t parameter) {
  const Scale& scale = scales_[parameter];
  const std::int64_t centre = scale.rank[point[parameter]];
  for (std::int64_t i = 0; i < 2 * kValuesInReach; ++i) {
    const std::int64_t rank = i % 2 == 0 ? centre + i / 2 : centre - (i + 1) / 2;
    if (rank < 0 || rank >= std::ssize(scale.ascending)) continue;
    point[parameter] = scale.ascending[rank];
    if (space_.admits(point, parameter + 1, effort_)) return true;
  }
  return false;
}

std::uint32_t Sampler::other_value(std::size_t parameter, std::uint32_t value) {
  const Scale& scale = scales_[parameter];
  const std::size_t count = scale.rank.size(), rank = scale.rank[value];
  if (!scale.numeric || draw_below(random_, 3) == 0)
    return (value + 1 + draw_below(random_, count - 1)) % count;
  const bool upwards = rank == 0 || (rank + 1 < count && draw_below(random_, 2) == 0);
  return scale.ascending[upwards ? rank + 1 : rank - 1];
}

std::optional<Point> Sampler::move(const Point& centre, int changes) {
  Point wanted = centre;
  std::vector<std::size_t> untouched = free_parameters_;
  while (changes > 0 && !untouched.empty()) {
    const std::size_t parameter = draw_from(random_, untouched);
    wanted[parameter] = other_value(parameter, centre[parameter]);
    // A parameter that is pinned here would only settle back, so it does not count as a change.
    if (parameter + 1 == wanted.size() || space_.admits(wanted, parameter + 1, effort_) ||
        draw_below(random_, 4) == 0) {
      --changes;
    } else {
      wanted[parameter] = centre[parameter];
    }
  }
  return settle(wanted);
}

std::vector<Point> Sampler::neighbours(const Point& centre) {
  std::vector<Point> found;
  for (const std::size_t parameter : free_parameters_) {
    const std::size_t count = scales_[parameter].rank.size();
    for (std::uint32_t i = 0; i < std::min<std::size_t>(count, kValuesInReach); ++i) {
      Point wanted = centre;
      wanted[parameter] = count <= kValuesInReach ? i : other_value(parameter, centre[parameter]);
      if (wanted == centre || !space_.admits(wanted, parameter + 1, effort_)) continue;
      if (auto point = settle(wanted); point && *point != centre) found.push_back(std::move(*point));
    }
  }
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

double Sampler::distance(const Point& a, const Point& b) const {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] == b[i]) continue;
    sum += 0.5 + (scales_[i].numeric ? std::abs(scales_[i].place[a[i]] - scales_[i].place[b[i]]) : 1);
  }
  return sum;
}

std::optional<Point> Sampler::nearest(const Configuration& foreign) {
  constexpr int kRandomMoves = 240, kMovesPerWidth = 60;
  if (is_void_) return std::nullopt;
  Point wanted;
  bool related = scales_.empty();
  for (const Parameter& parameter : space_.parameters()) {
    const Value* value = foreign.find(parameter.name);
    related = related || value != nullptr;
    wanted.push_back(closest_value(parameter, scales_[wanted.size()], value));
  }
  if (!related) return std::nullopt;
  std::optional<Point> best = settle(wanted);
  for (int i = 0; i < kRandomMoves && best != wanted; ++i) {
    auto point = move(wanted, 1 + i / kMovesPerWidth);
    if (point && (!best || distance(*point, wanted) < distance(*best, wanted))) best = std::move(point);
  }
  return best;
}

}  // namespace ocltune
