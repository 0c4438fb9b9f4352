// Every point, in order.
#include "tuner_core/search/search_base.hpp"

namespace ocltune {
namespace {

class Exhaustive : public SearchBase {
 public:
  using SearchBase::SearchBase;

 private:
  std::optional<Point> propose() override { return new_in_order(); }
};

}  // namespace

std::unique_ptr<Strategy> make_exhaustive(const Space& space, const StrategySetup& setup) {
  return std::make_unique<Exhaustive>(space, setup);
}

}  // namespace ocltune
