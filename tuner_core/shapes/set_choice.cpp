#include "tuner_core/shapes/set_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/shapes/cost_fit.hpp"

namespace ocltune {
namespace {

// A program with its fitted costs. The lists cover the task's problems, and then some that were never timed.
struct FittedProgram {
  SetMember member;
  std::vector<double> predicted_ms;
  std::vector<double> log_time;  // Our best guess of what it takes.
};

// The default set first, then the programs that come near the leader most often.
std::vector<Configuration> promising_programs(const ShapesTask& task, const ShapeTimes& times) {
  constexpr std::size_t kMostPrograms = 64;
  constexpr double kNear = 1.08;
  std::vector<Configuration> chosen = task.model->default_set();
  std::multimap<double, Configuration, std::greater<>> by_promise;
  for (const auto& [program, of_program] : times.programs()) {
    double promise = 0;
    for (const auto& [problem, settings] : of_program)
      promise += std::max(0.0, kNear - times.least_time_of(program, problem) / times.leader(problem).time_ms);
    if (promise > 0 && !task.model->default_costs(program).empty()) by_promise.emplace(promise, program);
  }
  for (const auto& [promise, program] : by_promise) {
    if (chosen.size() < kMostPrograms) add_once(chosen, program);
  }
  return chosen;
}

// An error matters most where the program might be picked.
std::vector<CostSample> samples_of(const ShapesTask& task, const ShapeTimes& times,
                                   const Configuration& program) {
  std::vector<CostSample> samples;
  for (const auto& [problem, settings] : times.programs().at(program)) {
    for (const auto& [setting, time_ms] : settings) {
      const double speed = times.leader(problem).time_ms / time_ms;
      samples.push_back(
          {task.model->predictor(setting, task.problems[problem]), time_ms, std::max(speed * speed, 0.2)});
    }
  }
  return samples;
}

CostConstants scaled_costs(CostConstants costs, const CostConstants& factors) {
  for (auto& [name, value] : costs) value *= factors.at(name);
  return costs;
}

// How the whole device differs from the default costs. It stands in for what one program's times do not show,
// such as the cost of a launch for one that was timed only on large problems.
CostConstants device_factors(const ShapesTask& task, const ShapeTimes& times,
                             const std::vector<Configuration>& programs) {
  constexpr std::size_t kSamplesOfEach = 16;
  CostConstants ones;
  std::vector<CostSample> samples;
  for (const Configuration& program : programs) {
    const CostConstants defaults = task.model->default_costs(program);
    for (const auto& [name, value] : defaults) ones[name] = 1;
    const std::vector<CostSample> own = samples_of(task, times, program);
    for (std::size_t i = 0; i < own.size(); i += own.size() / kSamplesOfEach + 1) {
      samples.push_back(own[i]);
      samples.back().predict = [defaults, predict = own[i].predict](const CostConstants& factors) {
        return predict(scaled_costs(defaults, factors));
      };
    }
  }
  return fit_costs(ones, samples);
}

FittedProgram fit_program(const ShapesTask& task, const ShapeTimes& times, const Configuration& program,
                          const CostConstants& factors, const std::vector<Problem>& problems) {
  // A program is left untimed where it has no chance, so a good prediction there is suspect.
  constexpr double kUntimed = 1.1;
  FittedProgram fitted{{program, fit_costs(scaled_costs(task.model->default_costs(program), factors),
                                           samples_of(task, times, program), task.model->shared_costs())}};
  // Further digits are noise, and would only lengthen the table.
  for (auto& [name, value] : fitted.member.costs)
    value = parse_real(fmt::format("{:.4g}", value)).value_or(value);
  for (std::size_t problem = 0; problem < problems.size(); ++problem) {
    const auto settings = predicted_settings(*task.model, fitted.member, problems[problem]);
    const double predicted_ms = settings.empty() ? kNoTime : settings.front().time_ms;
    double measured_ms = predicted_ms;
    if (problem < task.problems.size() && !settings.empty() && times.leader(problem).time_ms < kNoTime) {
      measured_ms = times.time_of(settings.front().configuration, problem);
      if (measured_ms == kNoTime) measured_ms = times.least_time_of(program, problem);
      if (measured_ms == kNoTime)
        measured_ms = kUntimed * std::max(predicted_ms, times.leader(problem).time_ms);
    }
    fitted.predicted_ms.push_back(predicted_ms);
    // One timing is noisy, and among many programs some are lucky, so the prediction gets a say.
    fitted.log_time.push_back((2 * std::log(measured_ms) + std::log(predicted_ms)) / 3);
  }
  return fitted;
}

// The mean loss of the model's picks, with a price on each member, since each costs a compile at first use.
double loss_of_set(const std::vector<const FittedProgram*>& set, std::size_t problems) {
  constexpr double kUnserved = 20, kPriceOfMember = 0.0002;
  double loss = 0;
  for (std::size_t problem = 0; problem < problems; ++problem) {
    const auto pick = std::ranges::min_element(
        set, {}, [&](const FittedProgram* each) { return each->predicted_ms[problem]; });
    loss += pick != set.end() && (*pick)->predicted_ms[problem] < kNoTime ? (*pick)->log_time[problem]
                                                                          : kUnserved;
  }
  return loss / static_cast<double>(problems) +
         static_cast<double>(set.size()) * (set.size() > kMostSetMembers ? kUnserved : kPriceOfMember);
}

// Adds, drops or replaces one member at a time, while that gains more than noise could.
void improve_set(std::vector<const FittedProgram*>& set, const std::vector<FittedProgram>& all,
                 std::size_t problems) {
  constexpr double kLeastGain = 0.002;
  for (bool improved = true; improved;) {
    std::vector<const FittedProgram*> best = set;
    double least_loss = loss_of_set(set, problems) - kLeastGain;
    const auto consider = [&](const std::vector<const FittedProgram*>& other) {
      const double loss = loss_of_set(other, problems);
      if (loss >= least_loss) return;
      least_loss = loss;
      best = other;
    };
    for (std::size_t dropped = 0; dropped <= set.size(); ++dropped) {
      std::vector<const FittedProgram*> other = set;
      if (dropped < set.size()) other.erase(other.begin() + static_cast<std::ptrdiff_t>(dropped));
      consider(other);
      other.push_back(nullptr);
      for (const FittedProgram& added : all) {
        other.back() = &added;
        if (!contains(set, &added)) consider(other);
      }
    }
    improved = best != set;
    set = best;
  }
}

}  // namespace

std::vector<SetMember> choose_set(const ShapesTask& task, const ShapeTimes& times,
                                  const std::set<Configuration>& only) {
  std::vector<Configuration> programs =
      only.empty() ? promising_programs(task, times) : std::vector(only.begin(), only.end());
  std::erase_if(programs, [&](const Configuration& program) { return !times.programs().contains(program); });
  const CostConstants factors = device_factors(task, times, programs);
  // Shapes that are only predicted keep the set from fitting just the timed ones.
  constexpr std::uint64_t kOtherSeed = 3;
  std::vector<Problem> problems = task.problems;
  append(problems, task.model->sample_problems(kOtherSeed));
  const std::vector<FittedProgram> all = mapped(programs, [&](const Configuration& program) {
    return fit_program(task, times, program, factors, problems);
  });
  const std::vector<Configuration> defaults = task.model->default_set();
  std::vector<const FittedProgram*> set;
  for (const FittedProgram& program : all) {
    if (contains(defaults, program.member.configuration)) set.push_back(&program);
  }
  improve_set(set, all, problems.size());
  return mapped(set, &FittedProgram::member);
}

}  // namespace ocltune
