#include "tuner_core/space/enumerator.hpp"

#include <algorithm>

namespace ocltune {

Enumerator::Enumerator(const Space& space)
    : space_(space),
      point_(space.parameters().size()),
      finished_(std::any_of(space.parameters().begin(), space.parameters().end(),
                            [](const Parameter& parameter) { return parameter.values.empty(); })) {}

std::optional<Point> Enumerator::next(Effort limit) {
  while (!finished_ && effort_ < limit) {
    if (!space_.admits(point_, chosen_, effort_)) {
      step();
    } else if (chosen_ < point_.size()) {
      point_[chosen_++] = 0;
    } else {
      Point found = point_;
      step();
      return found;
    }
  }
  return std::nullopt;
}

void Enumerator::step() {
  while (chosen_ > 0 && ++point_[chosen_ - 1] == space_.parameters()[chosen_ - 1].values.size()) --chosen_;
  finished_ = chosen_ == 0;
}

}  // namespace ocltune
