// Points at random: uniform where the space is small enough to list, else as Sampler::sample spreads them.
#include "tuner_core/search/search_base.hpp"
#include "tuner_core/space/chance.hpp"

namespace ocltune {
namespace {

constexpr Effort kListingEffort = 300'000;

class RandomSearch : public SearchBase {
 public:
  RandomSearch(const Space& space, const StrategySetup& setup) : SearchBase(space, setup) {
    Enumerator enumerator(space);
    while (auto point = enumerator.next(kListingEffort)) listed_.push_back(std::move(*point));
    if (!enumerator.finished()) listed_ = std::vector<Point>();
  }

 private:
  std::optional<Point> propose() override {
    while (!listed_.empty()) {
      if (Point point = draw_from(random_, listed_); is_new(point)) return point;
    }
    return new_sample();
  }

  std::vector<Point> listed_;
};

}  // namespace

std::unique_ptr<Strategy> make_random(const Space& space, const StrategySetup& setup) {
  return std::make_unique<RandomSearch>(space, setup);
}

}  // namespace ocltune
