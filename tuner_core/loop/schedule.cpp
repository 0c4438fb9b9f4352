#include "tuner_core/loop/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace ocltune {
namespace {

constexpr double kDefaultSeconds = 60;
constexpr double kHeaviest = 8;

// A task's relative share of the time. Memory-bound kernels gain little from tuning, so it grows with
// arithmetic intensity.
double weight_of(const Task& task) {
  const Work work = task.target->info().work(task.spec.precision, task.problem);
  return work.bytes > 0 ? std::clamp(std::sqrt(work.flops / work.bytes) / 2, 1.0, kHeaviest) : 1;
}

}  // namespace

Schedule::Schedule(std::vector<Task> tasks, const Budget& given, bool all_kernels)
    : tasks_(std::move(tasks)), given_(given), all_kernels_(all_kernels) {
  if (!all_kernels) return;
  std::stable_sort(tasks_.begin(), tasks_.end(),
                   [](const Task& left, const Task& right) { return weight_of(left) < weight_of(right); });
  // A task with no work of its own chooses between other kernels, so it follows them.
  std::stable_partition(tasks_.begin(), tasks_.end(), [](const Task& task) {
    return task.target->info().work(task.spec.precision, task.problem).bytes > 0;
  });
}

Allowance Schedule::allowance(std::size_t index, double spent_seconds) const {
  constexpr double kExtension = 0.5;
  const Task& task = tasks_.at(index);
  if (!given_.seconds) {
    if (given_.evaluations) return {given_};
    if (const auto own = task.target->own_budget()) return {*own};
    if (all_kernels_) return {{kDefaultSeconds * weight_of(task) / kHeaviest}, true};
  }
  double weight_left = 0;
  for (std::size_t i = index; i < tasks_.size(); ++i) weight_left += all_kernels_ ? weight_of(tasks_[i]) : 1;
  const double seconds_left = std::max(0.0, given_.seconds.value_or(kDefaultSeconds) - spent_seconds);
  const double share = seconds_left * (all_kernels_ ? weight_of(task) : 1) / weight_left;
  const bool elastic = all_kernels_ && index + 1 < tasks_.size();
  return {
      {share, given_.evaluations}, elastic, elastic ? kExtension * std::min(share, seconds_left - share) : 0};
}

}  // namespace ocltune
