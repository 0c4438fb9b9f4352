#pragma once

#include <optional>

#include "tuner_core/space/space.hpp"

namespace ocltune {

// Visits every point of a space once, the last parameter changing fastest, without listing them.
class Enumerator {
 public:
  explicit Enumerator(const Space& space);

  // Empty when finished, or once effort() has reached `limit`; a call with a higher limit carries on.
  std::optional<Point> next(Effort limit);
  bool finished() const { return finished_; }
  Effort effort() const { return effort_; }

 private:
  void step();

  const Space& space_;
  Point point_;
  std::size_t chosen_ = 0;  // The last chosen coordinate has not been checked yet.
  Effort effort_ = 0;
  bool finished_ = false;
};

}  // namespace ocltune
