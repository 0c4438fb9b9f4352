#pragma once

#include <string>

#include "tuner_core/loop/tuning.hpp"

namespace ocltune::cli {

// Progress on standard error: one line that is redrawn on a terminal, else a plain line now and then.
class ProgressLine {
 public:
  // Lines with a label are always plain, since several devices print at once.
  explicit ProgressLine(std::string label);
  ~ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  void update(const Progress& progress);

 private:
  std::string label_;
  bool redraws_;
  double shown_at_;
  Progress shown_;
};

}  // namespace ocltune::cli
