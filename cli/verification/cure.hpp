#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tuner_core/loop/task.hpp"
#include "tuner_core/worker/pool.hpp"

// For wrong results of CLBlast, whose maintainers want to hear of them.
namespace ocltune::cli {

// The fewest and smallest changes that make a failing configuration pass every check, among the nearest few.
std::optional<Configuration> find_cure(Pool& pool, const Task& task, const Measurement& failure);

// Markdown for the library's issue tracker.
std::vector<std::string> defect_report(const Task& task, const Device& device, const Measurement& failure,
                                       const std::optional<Configuration>& cure);

}  // namespace ocltune::cli
