#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "tuner_core/loop/tuning.hpp"

namespace ocltune::cli {

// One task's result, in lines for people.
std::vector<std::string> summary_lines(const Task& task, const TuningResult& result);

// The commands worth typing after a task has been tuned.
std::vector<std::string> next_steps(const Task& task, const Arguments& arguments);

}  // namespace ocltune::cli
