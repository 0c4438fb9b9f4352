#include "tuner_core/search/search_base.hpp"

#include "tuner_core/records/error.hpp"
#include "tuner_core/space/chance.hpp"

namespace ocltune {

SearchBase::SearchBase(const Space& space, const StrategySetup& setup)
    : space_(space),
      random_(setup.seed),
      sampler_(space, random_),
      donors_(setup.donors.rbegin(), setup.donors.rend()),
      enumerator_(space) {}

std::optional<Point> SearchBase::ask() {
  std::optional<Point> point = propose();
  if (!point) point = new_sample();
  if (!point) point = new_in_order();
  if (point) seen_.insert(*point);
  return point;
}

void SearchBase::tell(const Observation& observation) {
  seen_.insert(observation.point);
  learn(observation);
}

std::optional<Point> SearchBase::new_sample() {
  constexpr int kTries = 50;
  constexpr Effort kAllowance = 2'000'000;
  for (int i = 0; i < kTries; ++i) {
    auto point = sampler_.sample(kAllowance);
    if (!point || is_new(*point)) return point;
  }
  return std::nullopt;
}

std::optional<Point> SearchBase::new_move(const Point& centre) {
  constexpr int kTries = 120, kTriesPerWidth = 30;
  for (int i = 0; i < kTries; ++i) {
    auto point = sampler_.move(centre, 1 + i / kTriesPerWidth + (draw_below(random_, 3) == 0 ? 1 : 0));
    if (point && is_new(*point)) return point;
  }
  return std::nullopt;
}

std::optional<Point> SearchBase::new_donor() {
  constexpr Effort kAllowance = 20'000;
  const Effort limit = sampler_.effort() + kAllowance;
  while (!donors_.empty() && sampler_.effort() < limit) {
    auto point = sampler_.nearest(donors_.back());
    donors_.pop_back();
    if (point && is_new(*point)) return point;
  }
  return std::nullopt;
}

std::optional<Point> SearchBase::new_in_order() {
  constexpr Effort kAllowance = 200'000'000;
  const Effort limit = enumerator_.effort() + kAllowance;
  while (auto point = enumerator_.next(limit)) {
    if (is_new(*point)) return point;
  }
  if (enumerator_.finished()) return std::nullopt;
  throw bad_input(
      "the constraints reject millions of combinations in a row; list fewer values, or put the most "
      "constrained parameters first");
}

}  // namespace ocltune
