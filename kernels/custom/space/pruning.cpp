#include "kernels/custom/space/pruning.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <numeric>
#include <set>

#include "kernels/custom/launch.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/space/chance.hpp"
#include "tuner_core/space/sampler.hpp"

namespace ocltune::custom {
namespace {

constexpr std::int64_t kListingSteps = 20'000'000;  // For the whole space.
constexpr std::size_t kMostListedPoints = 20'000;
// A search evaluates rules some thousand times for each candidate.
constexpr std::int64_t kStepsOfSlowRule = 10'000;
constexpr std::int64_t kStepsPerSample = 2'000'000;

// A rule on no parameter belongs to none of them.
std::vector<Subspace> split_by_rules(const std::vector<TunedParameter>& parameters,
                                     const std::vector<SpaceRule>& rules) {
  std::map<std::string, std::size_t> place;
  for (std::size_t i = 0; i < parameters.size(); ++i) place[parameters[i].name] = i;
  std::vector<std::size_t> group(parameters.size());
  std::iota(group.begin(), group.end(), 0);
  for (const SpaceRule& rule : rules) {
    for (const std::string& name : rule.constraint.parameters) {
      const std::size_t from = group[place[name]], to = group[place[rule.constraint.parameters.front()]];
      if (from != to) std::ranges::replace(group, from, to);
    }
  }
  std::vector<Subspace> subspaces(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i)
    subspaces[group[i]].parameters.push_back(&parameters[i]);
  for (const SpaceRule& rule : rules) {
    const std::vector<std::string>& names = rule.constraint.parameters;
    if (!names.empty()) subspaces[group[place[names.front()]]].rules.push_back(rule);
  }
  std::erase_if(subspaces, [](const Subspace& subspace) { return subspace.rules.empty(); });
  return subspaces;
}

struct Difficulty {
  bool sparse = false;
  std::optional<std::string> slow_rule;
};

// From combinations drawn at random.
Difficulty difficulty_of(const Subspace& subspace) {
  constexpr int kDraws = 256, kEnoughPasses = 16;
  Random random;
  int passes = 0;
  for (int draw = 0; draw < kDraws && passes < kEnoughPasses; ++draw) {
    Configuration drawn;
    for (const TunedParameter* parameter : subspace.parameters)
      drawn.set(parameter->name, parameter->values[draw_below(random, parameter->values.size())]);
    bool holds = true;
    for (auto rule = subspace.rules.begin(); holds && rule != subspace.rules.end(); ++rule) {
      const StepCounter counter;
      try {
        holds = rule->constraint.holds_for(drawn);
      } catch (const Error&) {
        holds = false;  // The search reports it, if it gets that far.
      }
      if (counter.steps() > kStepsOfSlowRule) return {.slow_rule = rule->constraint.description};
    }
    passes += holds ? 1 : 0;
  }
  return {.sparse = passes < kEnoughPasses};
}

// One constraint for the first parameter, one for the first two, and so on, so a search meets no dead end.
std::vector<Constraint> constraints_from_listing(const Subspace& subspace, const Listing& listing) {
  using Values = std::vector<Value>;
  const auto rows = std::make_shared<std::vector<Values>>();
  for (const Point& point : listing.points) {
    Values& row = rows->emplace_back();
    for (std::size_t i = 0; i < point.size(); ++i) row.push_back(subspace.parameters[i]->values[point[i]]);
  }
  std::sort(rows->begin(), rows->end());
  const auto starts_a_row = [rows](std::span<const Value> start) {
    const auto found = std::partition_point(rows->begin(), rows->end(), [&](const Values& row) {
      return std::lexicographical_compare(row.begin(), row.begin() + std::ssize(start), start.begin(),
                                          start.end());
    });
    return found != rows->end() && std::equal(start.begin(), start.end(), found->begin());
  };
  std::vector<Constraint> constraints;
  std::vector<std::string> names;
  for (const TunedParameter* parameter : subspace.parameters) {
    names.push_back(parameter->name);
    constraints.push_back({"the Conditions", names, starts_a_row});
  }
  return constraints;
}

// Tests a condition on its first parameters, with the others free to take any of their values.
std::vector<Constraint> early_tests_of(const Subspace& subspace, const Expression& condition) {
  std::vector<const TunedParameter*> used;
  std::vector<std::size_t> slots;
  std::vector<Interval> ranges(condition.variables().size());
  for (const TunedParameter* parameter : subspace.parameters) {
    const auto variable = std::ranges::find(condition.variables(), parameter->name);
    if (variable == condition.variables().end()) continue;
    used.push_back(parameter);
    slots.push_back(variable - condition.variables().begin());
    ranges[slots.back()] = range_of(*parameter);
  }
  const auto test = [&condition, used, slots, ranges](std::span<const Value> values) {
    std::vector<Interval> intervals = ranges;
    for (std::size_t i = 0; i < values.size(); ++i)
      intervals[slots[i]] = interval_of(datum_of(*used[i], values[i]));
    std::int64_t steps = 0;
    return may_hold(condition, intervals, steps);
  };
  std::vector<Constraint> tests;
  std::vector<std::string> names;
  for (std::size_t i = 0; i + 1 < used.size(); ++i) {
    names.push_back(used[i]->name);
    tests.push_back({"the condition \"" + condition.text() + "\"", names, test});
  }
  return tests;
}

Parameter as_parameter(const TunedParameter& parameter) { return {parameter.name, parameter.values}; }

// A search cannot look at the clock while it hunts for a candidate, so that hunt must be short.
void require_quick_samples(const Subspace& subspace, const std::vector<Constraint>& constraints) {
  constexpr int kSamples = 4;
  const Space space(mapped(subspace.parameters, [](const auto* each) { return as_parameter(*each); }),
                    constraints);
  Random random;
  Sampler sampler(space, random);
  const StepCounter counter;
  Effort effort = 1000;
  for (int found = 0; found < kSamples;) {
    if (counter.steps() + sampler.effort() > kSamples * kStepsPerSample) {
      throw bad_input(fmt::format(
          "the Conditions on {} reject nearly every combination: listing the rest passes the limit of {} "
          "million steps, and finding one takes over {} million; list fewer Values",
          joined(mapped(subspace.parameters, &TunedParameter::name), ", "), kListingSteps / 1'000'000,
          kStepsPerSample / 1'000'000));
    }
    if (sampler.sample(effort)) {
      ++found;
    } else {
      effort += effort / 2;
    }
  }
}

void drop_unlisted_values(const Subspace& subspace, const Listing& listing, std::vector<Parameter>& all) {
  for (std::size_t i = 0; i < subspace.parameters.size(); ++i) {
    std::set<std::uint32_t> used;
    for (const Point& point : listing.points) used.insert(point[i]);
    const TunedParameter& parameter = *subspace.parameters[i];
    std::ranges::find(all, parameter.name, &Parameter::name)->values =
        mapped(used, [&](std::uint32_t place) { return parameter.values[place]; });
  }
}

std::vector<Constraint> quick_constraints(const Subspace& subspace, std::vector<Parameter>& parameters,
                                          std::int64_t& steps_left) {
  std::vector<Constraint> constraints = mapped(subspace.rules, &SpaceRule::constraint);
  const Difficulty difficulty = difficulty_of(subspace);
  if (!difficulty.sparse && !difficulty.slow_rule) return constraints;
  if (const auto listing = list_points(subspace, kMostListedPoints, steps_left)) {
    drop_unlisted_values(subspace, *listing, parameters);
    std::vector<Constraint> listed = constraints_from_listing(subspace, *listing);
    if (listing->has_faults) append(listed, constraints);
    return listed;
  }
  if (difficulty.slow_rule) {
    throw bad_input(
        fmt::format("{} takes over {} steps, and trying every combination passes the limit of {} million; "
                    "simplify it, or "
                    "list fewer Values",
                    *difficulty.slow_rule, kStepsOfSlowRule, kListingSteps / 1'000'000));
  }
  for (const SpaceRule& rule : subspace.rules) {
    if (rule.condition != nullptr) append(constraints, early_tests_of(subspace, *rule.condition));
  }
  require_quick_samples(subspace, constraints);
  return constraints;
}

}  // namespace

Space pruned_space(const std::vector<TunedParameter>& parameters, const std::vector<SpaceRule>& rules) {
  std::vector<Parameter> kept = mapped(parameters, as_parameter);
  std::vector<Constraint> constraints;
  for (const SpaceRule& rule : rules) {
    if (rule.constraint.parameters.empty()) constraints.push_back(rule.constraint);
  }
  std::int64_t steps_left = kListingSteps;
  for (const Subspace& subspace : split_by_rules(parameters, rules))
    append(constraints, quick_constraints(subspace, kept, steps_left));
  return {std::move(kept), std::move(constraints)};
}

}  // namespace ocltune::custom
