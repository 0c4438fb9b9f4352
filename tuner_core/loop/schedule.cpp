#include "tuner_core/loop/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "tuner_core/records/lists.hpp"

namespace ocltune {
namespace {

constexpr double kHeaviest = 8;

Work work_of(const Task& task) { return task.target->info().work(task.spec.precision, task.problem); }

// A task with no work of its own chooses between other kernels, so it should follow them.
bool follows_others(const Task& task) { return work_of(task).bytes <= 0; }

// Memory-bound kernels gain little from tuning, so a task's share grows with its arithmetic intensity.
double intensity_weight(const Task& task) {
  const Work work = work_of(task);
  return work.bytes > 0 ? std::clamp(std::sqrt(work.flops / work.bytes) / 2, 1.0, kHeaviest) : 1;
}

std::vector<std::size_t> indices_below(std::size_t count) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

}  // namespace

// The untuned parameters take part in every final round, unless they have failed.
int earlier_runs(const History& history) {
  std::map<Configuration, int> rounds;
  int most = 0;
  for (const Measurement& measurement : history.measurements) {
    if (measurement.method == Method::kFinal) most = std::max(most, ++rounds[measurement.configuration]);
  }
  return most;
}

Schedule::Schedule(std::vector<Entry> entries, const Budget& given, bool all_kernels)
    : waiting_(std::move(entries)), given_(given), all_kernels_(all_kernels) {
  if (!all_kernels) return;
  std::ranges::stable_sort(waiting_, {}, [](const Entry& entry) {
    return std::pair(follows_others(entry.task), intensity_weight(entry.task));
  });
}

std::optional<Schedule::Turn> Schedule::next(double spent_seconds) {
  if (waiting_.empty()) return std::nullopt;
  if (!given_.seconds) return start(0, default_allowance(spent_seconds));
  const double seconds_left = std::max(0.0, *given_.seconds - spent_seconds);
  if (!has_started_ && *given_.seconds > 0) {
    // No cost is known yet, and this may be the only task that runs.
    const std::vector<std::size_t> all = indices_below(waiting_.size());
    const std::size_t first =
        std::ranges::min(all, {}, [&](std::size_t index) { return rank(waiting_[index]); });
    return start(first, share_of(seconds_left, first, all));
  }
  const std::vector<std::size_t> chosen = fitting(seconds_left);
  if (chosen.empty()) return std::nullopt;
  const std::size_t earliest = std::ranges::min(chosen);
  Allowance allowance = share_of(seconds_left, earliest, chosen);
  allowance.may_give_up = true;
  return start(earliest, allowance);
}

void Schedule::learn(const Task& task, double needed_seconds) { costs_.push_back({task, needed_seconds}); }

double Schedule::least_seconds(const Task& task) const {
  constexpr double kMargin = 1.25;  // So that the search gets beyond its first candidate.
  const auto same_kernel = [&](const Cost& cost) { return cost.task.spec.kernel == task.spec.kernel; };
  const bool kernel_is_known = std::ranges::any_of(costs_, same_kernel);
  double sum = 0;
  int count = 0;
  for (const Cost& cost : costs_) {
    if (kernel_is_known && !same_kernel(cost)) continue;
    // Kernels that do more arithmetic are larger, and slower to build and to check.
    sum += cost.seconds * std::sqrt(weight(task) / weight(cost.task));
    ++count;
  }
  return count == 0 ? 0 : kMargin * sum / count;
}

std::vector<Task> Schedule::not_started() const { return mapped(waiting_, &Entry::task); }

double Schedule::weight(const Task& task) const { return all_kernels_ ? intensity_weight(task) : 1; }

// The lowest goes first. Most programs use single precision, so --all prefers it.
std::pair<int, bool> Schedule::rank(const Entry& entry) const {
  return {entry.earlier_runs, all_kernels_ && entry.task.spec.precision != Precision::kSingle};
}

// The indices of the waiting tasks that the time can hold, chosen by priority.
std::vector<std::size_t> Schedule::fitting(double seconds_left) const {
  std::vector<std::size_t> by_priority = indices_below(waiting_.size());
  std::ranges::stable_sort(by_priority, {}, [&](std::size_t index) {
    const Entry& entry = waiting_[index];
    return std::pair(rank(entry), -weight(entry.task));
  });
  std::vector<std::size_t> chosen;
  for (const std::size_t index : by_priority) {
    const double least = least_seconds(waiting_[index].task);
    if (least >= seconds_left) continue;
    chosen.push_back(index);
    seconds_left -= least;
  }
  return chosen;
}

// For the first waiting task, when the user has set no time.
Allowance Schedule::default_allowance(double spent_seconds) const {
  const Task& task = waiting_.front().task;
  if (given_.evaluations) return {given_};
  if (const auto own = task.target->own_budget()) return {*own};
  const double seconds = all_kernels_
                             ? kDefaultBudgetSeconds * weight(task) / kHeaviest
                             : std::max(0.0, kDefaultBudgetSeconds - spent_seconds) / waiting_.size();
  return {.budget = {seconds},
          .ends_when_stalled = all_kernels_,
          .overtime_seconds = std::numeric_limits<double>::infinity()};
}

// In proportion to the weights, except that each of `sharers` is left its least.
Allowance Schedule::share_of(double seconds_left, std::size_t own,
                             const std::vector<std::size_t>& sharers) const {
  constexpr double kExtension = 0.5;
  const Task& task = waiting_[own].task;
  double total_weight = 0;
  double most = seconds_left;
  for (const std::size_t index : sharers) {
    total_weight += weight(waiting_[index].task);
    if (index != own) most -= least_seconds(waiting_[index].task);
  }
  const double share =
      std::min(most, std::max(least_seconds(task), seconds_left * weight(task) / total_weight));
  const bool elastic = all_kernels_ && sharers.size() > 1;
  return {.budget = {share, given_.evaluations},
          .ends_when_stalled = elastic,
          .extension_seconds = elastic ? kExtension * std::min(share, most - share) : 0,
          .overtime_seconds = seconds_left - share};
}

Schedule::Turn Schedule::start(std::size_t index, const Allowance& allowance) {
  Turn turn{std::move(waiting_[index].task), allowance};
  waiting_.erase(waiting_.begin() + static_cast<std::ptrdiff_t>(index));
  has_started_ = true;
  return turn;
}

}  // namespace ocltune
