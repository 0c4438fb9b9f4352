#include "tuner_core/shapes/survey.hpp"

#include <algorithm>
#include <cmath>

#include "tuner_core/measure/capacity.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/worker/batch.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune {
namespace {

using TrialBatch = Batch<std::vector<ShapeTiming>>;

// The best few, as far as their predictions are close.
std::vector<Configuration> likely_settings(const std::vector<PredictedSetting>& predicted) {
  constexpr std::size_t kMostSettings = 3;
  constexpr double kClose = 1.12;
  std::vector<Configuration> settings;
  for (const PredictedSetting& each : predicted) {
    if (settings.size() < kMostSettings && each.time_ms <= kClose * predicted.front().time_ms)
      settings.push_back(each.configuration);
  }
  return settings;
}

}  // namespace

// One problem's search strategy, which hears of all that was timed on that problem.
class Survey::Proposer {
 public:
  Proposer(const Space& space, const TuningOptions& options, std::size_t problem,
           std::vector<Configuration> donors)
      : space_(options.shard.part_of(space)),
        strategy_(make_strategy(options.strategy, space_, {options.seed + problem, std::move(donors)})),
        problem_(problem) {}

  // A program that is new to the whole survey; empty if none is found.
  std::optional<Configuration> next(const ShapeTimes& times, const std::set<Configuration>& started) {
    constexpr int kMostTries = 200;
    for (const auto& [program, of_program] : times.programs()) {
      if (of_program.contains(problem_)) tell(program, times.least_time_of(program, problem_));
    }
    for (const Configuration& program : asked_) {
      if (times.was_tried(program)) tell(program, kNoTime);
    }
    for (int tries = 0; tries < kMostTries; ++tries) {
      const auto point = strategy_->ask();
      if (!point) break;
      const Configuration& program = asked_.emplace_back(space_.configuration(*point));
      if (!times.was_tried(program) && !started.contains(program)) return program;
    }
    return std::nullopt;
  }

 private:
  void tell(const Configuration& program, double time_ms) {
    if (!told_.insert(program).second) return;
    if (const auto point = space_.locate(program))
      strategy_->tell({*point, time_ms < kNoTime ? std::optional(time_ms) : std::nullopt});
  }

  Space space_;
  std::unique_ptr<Strategy> strategy_;
  std::size_t problem_;
  std::vector<Configuration> asked_;
  std::set<Configuration> told_;
};

Survey::Survey(Pool& pool, Journal& journal, std::shared_ptr<const ShapesTask> task,
               const TuningOptions& options, const ProgressListener& listener)
    : pool_(pool),
      journal_(journal),
      task_(std::move(task)),
      options_(options),
      listener_(listener),
      times_(*task_),
      proposers_(task_->problems.size()),
      fruitless_(task_->problems.size()) {
  int workers = options.workers_per_card;
  for (std::size_t problem = 0; problem < task_->problems.size(); ++problem) {
    subjects_.push_back(subject_of(task_->on(problem), pool.device()));
    Footprint footprint = task_->target->footprint(task_->problems[problem]);
    footprint.host_bytes *= std::ssize(pool.cards());
    workers = std::min(workers, workers_that_fit(footprint, pool.device()));
  }
  pool.resize(workers);
  recall();
}

Survey::~Survey() = default;

void Survey::recall() {
  for (const auto& [configuration, problem] : journal_.recall(subjects_.front()).barred)
    times_.mark_failed(configuration);
  for (std::size_t problem = 0; problem < subjects_.size(); ++problem) {
    for (const Measurement& stored : journal_.measurements(subjects_[problem])) {
      // A failed check may have been of any shape, so a run on this one could not clear it.
      if (stored.outcome == Outcome::kWrongResult) times_.mark_failed(stored.configuration);
      if (options_.cold ||
          (stored.outcome == Outcome::kOk ? stored.method != Method::kScreen : options_.retry_failed))
        continue;
      times_.add(problem, stored);
      ++counts_.reused;
    }
  }
}

std::vector<std::pair<std::size_t, Configuration>> Survey::starting_points(
    const std::vector<Configuration>& in_force) const {
  constexpr double kLikely = 1.4;
  constexpr std::size_t kMostHints = 3;
  std::vector<std::pair<std::size_t, Configuration>> points;
  for (std::size_t problem = 0; problem < in_force.size(); ++problem)
    points.emplace_back(problem, in_force[problem]);
  const CostModel* model = task_->model.get();
  const std::vector<Configuration> set =
      model != nullptr ? model->default_set() : std::vector<Configuration>{};
  for (std::size_t problem = 0; problem < task_->problems.size(); ++problem) {
    std::vector<PredictedSetting> picks;
    for (const Configuration& member : set) {
      const auto settings =
          predicted_settings(*model, {member, model->default_costs(member)}, task_->problems[problem]);
      if (!settings.empty()) picks.push_back(settings.front());
    }
    std::ranges::stable_sort(picks, {}, &PredictedSetting::time_ms);
    for (const PredictedSetting& pick : picks) {
      if (pick.time_ms <= kLikely * picks.front().time_ms) points.emplace_back(problem, pick.configuration);
    }
    if (model != nullptr) continue;
    auto hints = task_->target->hints(pool_.device(), task_->problems[problem], options_.cold);
    hints.resize(std::min(hints.size(), kMostHints));
    for (Configuration& hint : hints) {
      if (!why_unusable(task_->on(problem), hint, pool_.device()))
        points.emplace_back(problem, std::move(hint));
    }
  }
  return points;
}

void Survey::measure(const std::vector<std::pair<std::size_t, Configuration>>& wanted, double deadline) {
  std::vector<ShapesTask::Build> order;
  std::map<ShapesTask::Build, std::vector<TrialStep>> trials;
  std::set<std::pair<std::size_t, Configuration>> seen;
  for (const auto& [problem, configuration] : wanted) {
    if (times_.has_failed(configuration) || times_.time_of(configuration, problem) < kNoTime ||
        !seen.emplace(problem, configuration).second) {
      continue;
    }
    add_once(order, task_->build_of(configuration, problem));
    trials[task_->build_of(configuration, problem)].push_back(
        {problem, {configuration}, times_.leader(problem).time_ms});
  }
  TrialBatch batch(pool_);
  for (auto next = order.begin();;) {
    // The first is always started, so that every run makes progress.
    while (next != order.end() && batch.pending() < pool_.workers() &&
           (counts_.timings + batch.pending() == 0 || seconds_now() < deadline)) {
      batch.add([task = task_, steps = trials.at(*next++), deadline, limit = pool_.limits().run_seconds](
                    Worker& worker) { return run_trial(worker, *task, steps, deadline, limit); });
    }
    if (batch.pending() == 0) return;
    accept(batch.next());
    listener_({.evaluated = counts_.programs, .failed = std::ssize(counts_.failures)});
  }
}

void Survey::search(const SurveyGoal& goal) {
  std::set<Configuration> started;
  TrialBatch batch(pool_);
  while (true) {
    const double deadline = goal.deadline();
    const bool may_start = batch.pending() < pool_.workers() &&
                           seconds_now() + seconds_for(1, 0) < deadline &&
                           std::ssize(started) < goal.most_programs.value_or(INT64_MAX);
    if (const auto home = may_start ? next_problem(goal) : std::nullopt) {
      const Problem& problem = task_->problems[*home];
      if (!proposers_[*home]) {
        proposers_[*home] = std::make_unique<Proposer>(
            task_->model ? task_->model->programs(problem, goal.only_members)
                         : task_->target->space(pool_.device(), problem),
            options_, *home,
            mapped(task_->target->hints(pool_.device(), problem, options_.cold),
                   [&](const Configuration& hint) { return task_->program_of(hint); }));
      }
      const auto program = proposers_[*home]->next(times_, started);
      fruitless_[*home] += program ? 1 : kNoTime;
      if (!program) continue;
      started.insert(*program);
      batch.add([task = task_, steps = plan_trial(*program, *home, goal), deadline,
                 limit = pool_.limits().run_seconds](Worker& worker) {
        return run_trial(worker, *task, steps, deadline, limit);
      });
      continue;
    }
    if (batch.pending() == 0) return;
    const std::vector<ShapeTiming> timings = batch.next();
    counts_.programs += timings.empty() ? 0 : 1;
    accept(timings);
    listener_({.evaluated = counts_.programs,
               .failed = std::ssize(counts_.failures),
               .seconds_left = deadline < kNoTime ? std::optional(std::max(0.0, deadline - seconds_now()))
                                                  : std::nullopt});
  }
}

void Survey::record(std::size_t problem, const Measurement& measurement) {
  journal_.record(subjects_.at(problem), measurement);
  if (measurement.outcome == Outcome::kOk) return;
  counts_.failures.push_back(measurement);
  times_.add(problem, measurement);
}

void Survey::disqualify(std::size_t problem, const Measurement& failure) {
  record(problem, failure);
  times_.mark_failed(failure.configuration);
}

void Survey::accept(const std::vector<ShapeTiming>& timings) {
  constexpr double kRealGain = 0.97;
  if (!timings.empty()) {
    build_seconds_ += timings.front().measurement.compile_ms / 1000;
    ++builds_;
  }
  for (const auto& [problem, measurement] : timings) {
    ++counts_.timings;
    record(problem, measurement);
    if (measurement.outcome != Outcome::kOk) continue;
    if (measurement.time_ms < kRealGain * times_.leader(problem).time_ms && fruitless_[problem] < kNoTime)
      fruitless_[problem] /= 2;
    times_.add(problem, measurement);
  }
}

double Survey::seconds_for(double builds, double check_groups) const {
  constexpr double kUsualBuildSeconds = 1;
  constexpr double kCheckGroupSeconds = 0.08;
  const double build_seconds = builds_ > 0 ? build_seconds_ / builds_ : kUsualBuildSeconds;
  return std::ceil(builds / std::max(pool_.workers_on(0), 1)) * build_seconds +
         check_groups * kCheckGroupSeconds;
}

// A problem's turns are in proportion to its worth, and grow rarer while they gain nothing.
std::optional<std::size_t> Survey::next_problem(const SurveyGoal& goal) const {
  std::optional<std::size_t> best;
  double highest = 0;
  for (std::size_t problem = 0; problem < fruitless_.size(); ++problem) {
    if (times_.leader(problem).time_ms == kNoTime) continue;
    const double priority = goal.worth(problem) / (1 + fruitless_[problem]);
    if (priority <= highest) continue;
    highest = priority;
    best = problem;
  }
  return best;
}

// The leader's time as a multiple of what default costs predict. Other programs are likely off by as much.
double Survey::model_error(std::size_t problem) const {
  const TimedSetting& leader = times_.leader(problem);
  const CostConstants costs = task_->model->default_costs(task_->program_of(leader.configuration));
  if (costs.empty()) return 1;
  const double predicted_ms = task_->model->predictor(leader.configuration, task_->problems[problem])(costs);
  return std::isfinite(predicted_ms) ? leader.time_ms / predicted_ms : 1;
}

std::vector<TrialStep> Survey::plan_trial(const Configuration& program, std::size_t home,
                                          const SurveyGoal& goal) const {
  const SetMember member{program, task_->model ? task_->model->default_costs(program) : CostConstants{}};
  std::vector<TrialStep> steps;
  for (std::size_t problem = 0; problem < task_->problems.size(); ++problem) {
    if (times_.leader(problem).time_ms == kNoTime) continue;
    TrialStep step{problem, {program}, goal.to_beat_ms(problem), 1};
    if (!member.costs.empty()) {
      const auto predicted = predicted_settings(*task_->model, member, task_->problems[problem]);
      if (predicted.empty() && problem != home) continue;
      if (!predicted.empty()) {
        step.settings = likely_settings(predicted);
        step.expected_ratio = predicted.front().time_ms * model_error(problem) / step.to_beat_ms;
      }
    }
    steps.push_back(std::move(step));
  }
  // Problems that the first build serves go first, so that a poor program costs only that one.
  const ShapesTask::Build first_build = task_->build_of(program, home);
  std::ranges::stable_sort(steps, {}, [&](const TrialStep& step) {
    const Problem& problem = task_->problems[step.problem];
    const bool same_build =
        problem.layout == std::get<1>(first_build) && problem.trans == std::get<2>(first_build);
    return std::tuple(step.problem != home, !same_build, step.expected_ratio, step.to_beat_ms);
  });
  return steps;
}

}  // namespace ocltune
