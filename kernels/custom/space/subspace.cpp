#include "kernels/custom/space/subspace.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "kernels/custom/launch.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::custom {
namespace {

class Lister {
 public:
  Lister(const Subspace& subspace, std::size_t most_points, std::int64_t most_steps)
      : subspace_(subspace),
        most_points_(most_points),
        most_steps_(most_steps),
        axes_(subspace.parameters.size()),
        point_(axes_.size()) {
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) sort_values(axis);
    const auto names = mapped(subspace.parameters, &TunedParameter::name);
    for (const SpaceRule& rule : subspace.rules) {
      Check& check = checks_.emplace_back(Check{&rule});
      for (const std::string& name : rule.constraint.parameters) {
        check.axes.push_back(std::ranges::find(names, name) - names.begin());
        axes_[check.axes.back()].checks.push_back(checks_.size() - 1);
      }
    }
    choose_order();
  }

  std::optional<Listing> list() {
    choose_value(0, false);
    return gave_up() ? std::nullopt : std::optional(std::move(listing_));
  }

  std::int64_t steps() const { return own_steps_ + counter_.steps(); }

 private:
  struct Axis {
    std::vector<std::uint32_t> ascending;  // Positions among the parameter's values.
    std::vector<Interval> values;          // In that order.
    Interval whole, now;
    std::vector<std::size_t> checks;
  };
  struct Check {
    const SpaceRule* rule;
    std::vector<std::size_t> axes;
    std::optional<std::size_t> last_axis;  // With a value for this one, the rule can be evaluated.
  };

  void sort_values(std::size_t index) {
    const TunedParameter& parameter = *subspace_.parameters[index];
    Axis& axis = axes_[index];
    const auto intervals =
        mapped(parameter.values, [&](const Value& value) { return interval_of(datum_of(parameter, value)); });
    axis.ascending.resize(intervals.size());
    std::iota(axis.ascending.begin(), axis.ascending.end(), 0);
    std::ranges::stable_sort(axis.ascending, {}, [&](std::uint32_t i) { return intervals[i].low; });
    axis.values = mapped(axis.ascending, [&](std::uint32_t i) { return intervals[i]; });
    axis.now = axis.whole = range_of(parameter);
  }

  // Next is the parameter that completes the most conditions, then shares the most, then has the fewest
  // values. A device's limits seldom rule much out, so they do not count.
  void choose_order() {
    std::vector<std::size_t> left(axes_.size());
    std::iota(left.begin(), left.end(), 0);
    auto open_axes = mapped(checks_, [](const Check& check) { return check.axes.size(); });
    const auto merit = [&](std::size_t axis) {
      int completed = 0, shared = 0;
      for (const std::size_t check : axes_[axis].checks) {
        if (checks_[check].rule->condition == nullptr) continue;
        completed += open_axes[check] == 1 ? 1 : 0;
        shared += open_axes[check] < checks_[check].axes.size() ? 1 : 0;
      }
      return std::tuple(completed, shared, -std::ssize(axes_[axis].values));
    };
    while (!left.empty()) {
      order_.push_back(*std::ranges::max_element(left, {}, merit));
      std::erase(left, order_.back());
      for (const std::size_t check : axes_[order_.back()].checks) {
        if (--open_axes[check] == 0) checks_[check].last_axis = order_.back();
      }
    }
  }

  bool gave_up() const { return steps() > most_steps_ || listing_.points.size() > most_points_; }

  void choose_value(std::size_t depth, bool has_fault) {
    if (depth == order_.size()) {
      listing_.points.push_back(point_);
      listing_.has_faults = listing_.has_faults || has_fault;
      return;
    }
    Axis& axis = axes_[order_[depth]];
    try_values(depth, 0, axis.values.size(), has_fault);
    axis.now = axis.whole;
  }

  // Halves a long run of values, so that one test can drop all of a half.
  void try_values(std::size_t depth, std::size_t first, std::size_t end, bool has_fault) {
    constexpr std::size_t kShortRun = 16;
    const std::size_t index = order_[depth];
    Axis& axis = axes_[index];
    if (end - first > kShortRun) {
      // Values with no bounds sort first, and make the run unbounded.
      axis.now = {axis.values[first].low, std::max(axis.values[first].high, axis.values[end - 1].high)};
      if (gave_up() ||
          !std::ranges::all_of(axis.checks, [&](auto check) { return is_possible(checks_[check]); }))
        return;
      try_values(depth, first, std::midpoint(first, end), has_fault);
      return try_values(depth, std::midpoint(first, end), end, has_fault);
    }
    for (std::size_t i = first; i < end && !gave_up(); ++i) {
      point_[index] = axis.ascending[i];
      axis.now = axis.values[i];
      bool faulty = has_fault;
      const auto passes = [&](std::size_t check) {
        return checks_[check].last_axis == index ? holds_here(checks_[check], faulty)
                                                 : is_possible(checks_[check]);
      };
      ++own_steps_;
      if (std::ranges::all_of(axis.checks, passes)) choose_value(depth + 1, faulty);
    }
  }

  bool is_possible(const Check& check) {
    if (check.rule->condition == nullptr) return true;
    intervals_.clear();
    for (const std::size_t axis : check.axes) intervals_.push_back(axes_[axis].now);
    return may_hold(*check.rule->condition, intervals_, own_steps_);
  }

  // Another rule may yet reject a point for which this one cannot be evaluated.
  bool holds_here(const Check& check, bool& has_fault) {
    constexpr std::int64_t kStepsPerThrow = 200;
    values_.clear();
    for (const std::size_t axis : check.axes)
      values_.push_back(subspace_.parameters[axis]->values[point_[axis]]);
    own_steps_ += std::ssize(values_);
    try {
      return check.rule->constraint.holds(values_);
    } catch (const Error&) {
      own_steps_ += kStepsPerThrow;
      has_fault = true;
      return true;
    }
  }

  const Subspace& subspace_;
  const std::size_t most_points_;
  const std::int64_t most_steps_;
  const StepCounter counter_;
  std::int64_t own_steps_ = 0;
  std::vector<Axis> axes_;
  std::vector<Check> checks_;
  std::vector<std::size_t> order_;
  Point point_;
  Listing listing_;
  // Reused, since they are filled millions of times.
  std::vector<Interval> intervals_;
  std::vector<Value> values_;
};

}  // namespace

Interval range_of(const TunedParameter& parameter) {
  Interval range = interval_of(datum_of(parameter, parameter.values.front()));
  for (const Value& value : parameter.values) {
    const Interval one = interval_of(datum_of(parameter, value));
    range = {std::min(range.low, one.low), std::max(range.high, one.high)};
  }
  return range;
}

std::optional<Listing> list_points(const Subspace& subspace, std::size_t most_points,
                                   std::int64_t& steps_left) {
  Lister lister(subspace, most_points, steps_left);
  std::optional<Listing> listing = lister.list();
  steps_left -= lister.steps();
  return listing;
}

}  // namespace ocltune::custom
