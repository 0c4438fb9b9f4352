#include "tuner_core/shapes/set_tuning.hpp"

#include <algorithm>
#include <cmath>

#include "tuner_core/platform/clock.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/shapes/confirmation.hpp"
#include "tuner_core/shapes/set_choice.hpp"

namespace ocltune {
namespace {

// Fixed, so that a later run finds the timings of an earlier one.
constexpr std::uint64_t kFittingSeed = 1, kComparingSeed = 2;

class SetTuning {
 public:
  SetTuning(Pool& pool, Journal& journal, const Task& task, const TuningOptions& options,
            const Budget& budget, const ProgressListener& listener)
      : pool_(pool),
        journal_(journal),
        listener_(listener),
        budget_(budget),
        task_(with_problems(task, kFittingSeed)),
        model_(*task_->model),
        survey_(pool, journal, task_, options, listener),
        stored_rows_(journal.table_rows(subject_of(task_->on(0), pool.device()))),
        cold_(options.cold) {}

  SetResult run() {
    const std::vector<Configuration> start = cold_ ? std::vector<Configuration>{} : in_force(*task_);
    survey_.measure(survey_.starting_points(start), ends_at());
    result_.needed_seconds = seconds_now() - started_at_ + survey_.seconds_for(1, 0) + closing_seconds();
    if (has_timed_most_problems()) {
      survey_.search(
          {.worth = [](std::size_t /*problem*/) { return 1; },
           .to_beat_ms = [&](std::size_t problem) { return survey_.times().leader(problem).time_ms; },
           .deadline = [&] { return ends_at() - closing_seconds(); },
           .most_programs = budget_.evaluations,
           .only_members = true});
      listener_({.in_final_round = true, .evaluated = survey_.counts().programs});
      find_checked_set();
    }
    if (!result_.set.empty()) compare_and_store();
    result_.counts = survey_.counts();
    result_.seconds = seconds_now() - started_at_;
    return result_;
  }

 private:
  std::shared_ptr<ShapesTask> with_problems(const Task& task, std::uint64_t seed) const {
    const std::shared_ptr<const CostModel> model = task.target->cost_model(pool_.device());
    return std::make_shared<ShapesTask>(
        ShapesTask{task.spec, task.target, model, model->sample_problems(seed)});
  }

  std::vector<Configuration> in_force(const ShapesTask& task) const {
    return mapped(task.problems, [&](const Problem& problem) {
      return task.target->choose(stored_rows_, pool_.device(), problem)
          .value_or(SourcedParameters{})
          .configuration;
    });
  }

  double ends_at() const { return started_at_ + budget_.seconds.value_or(kNoTime); }

  // Each member is built for its last timings, for its checks, and beside its rivals.
  double closing_seconds() const {
    constexpr double kBuildsForTiming = 5, kSecondsForEachProblem = 0.05;
    const auto members = static_cast<double>(std::min(model_.default_set().size(), kMostSetMembers));
    const double groups = task_->target->check_groups();
    return survey_.seconds_for(members * (groups + kBuildsForTiming), 2 * members * groups) +
           kSecondsForEachProblem * static_cast<double>(task_->problems.size());
  }

  bool has_timed_most_problems() const {
    std::size_t timed = 0;
    for (std::size_t problem = 0; problem < task_->problems.size(); ++problem)
      timed += survey_.times().leader(problem).time_ms < kNoTime ? 1 : 0;
    return 10 * timed >= 9 * task_->problems.size();
  }

  // The search times a program mostly where it does well, so its fit promises too much elsewhere. This times
  // each member wherever it might be picked, and in the likeliest ways.
  void time_likely_picks(const std::vector<SetMember>& set) {
    constexpr double kMightBePicked = 1.25;
    constexpr std::size_t kSettings = 2;
    std::vector<std::pair<std::size_t, Configuration>> wanted;
    for (std::size_t problem = 0; problem < task_->problems.size(); ++problem) {
      for (const SetMember& member : set) {
        const auto settings = predicted_settings(model_, member, task_->problems[problem]);
        for (std::size_t i = 0; i < std::min(settings.size(), kSettings); ++i) {
          if (settings[i].time_ms <= kMightBePicked * survey_.times().leader(problem).time_ms)
            wanted.emplace_back(problem, settings[i].configuration);
        }
      }
      if (auto pick = model_.pick(set, task_->problems[problem]))
        wanted.emplace_back(problem, std::move(*pick));
    }
    survey_.measure(wanted, ends_at());
    for (const SetMember& member : set) finalists_.insert(member.configuration);
  }

  void find_checked_set() {
    constexpr int kMostTries = 3, kRoundsOfTiming = 2;
    for (const Configuration& member : model_.default_set()) finalists_.insert(member);
    for (int round = 0; round < kRoundsOfTiming; ++round)
      time_likely_picks(choose_set(*task_, survey_.times()));
    time_likely_picks(choose_set(*task_, survey_.times(), finalists_));
    for (int tries = 0; tries < kMostTries; ++tries) {
      std::vector<SetMember> set = choose_set(*task_, survey_.times(), finalists_);
      std::vector<Configuration> settings = settings_to_check(model_, set);
      std::erase_if(settings, [&](const Configuration& each) { return checked_.contains(each); });
      const ChecksOfMany checks = check_many(pool_, task_, settings);
      result_.cases_checked += checks.cases;
      checked_.insert(settings.begin(), settings.end());
      if (checks.failures.empty()) {
        result_.set = std::move(set);
        return;
      }
      for (const Measurement& failure : checks.failures) survey_.disqualify(0, failure);
    }
  }

  void rate_picks() {
    double log_share = 0;
    for (std::size_t problem = 0; problem < task_->problems.size(); ++problem) {
      const auto pick = model_.pick(result_.set, task_->problems[problem]);
      const double time_ms = pick ? survey_.times().time_of(*pick, problem) : kNoTime;
      if (time_ms == kNoTime) continue;
      log_share += std::log(survey_.times().leader(problem).time_ms / time_ms);
      ++result_.shapes_fitted;
    }
    result_.share_of_best = std::exp(log_share / std::max(result_.shapes_fitted, 1));
  }

  std::vector<Duel> duels_on_new_shapes() {
    const std::shared_ptr<ShapesTask> fresh = with_problems(task_->on(0), kComparingSeed);
    fresh->problems.resize((fresh->problems.size() + 2) / 3);
    const std::vector<Configuration> holders = in_force(*fresh);
    std::vector<Duel> duels;
    for (std::size_t problem = 0; problem < holders.size(); ++problem)
      duels.push_back({problem,
                       {model_.pick(result_.set, fresh->problems[problem]).value_or(holders[problem])},
                       {holders[problem]}});
    run_duels(pool_, fresh, duels);
    for (const Duel& duel : duels) {
      for (const Measurement* side : {&duel.challenger, &duel.holder}) {
        if (side->outcome != Outcome::kOk)
          journal_.record(subject_of(fresh->on(duel.problem), pool_.device()), *side);
      }
    }
    return duels;
  }

  void compare_and_store() {
    // A set of the same speed is still worth having: it is checked on this device.
    constexpr double kAsFast = 0.995;
    rate_picks();
    double log_gain = 0;
    result_.least_gain = kNoTime;
    for (const Duel& duel : duels_on_new_shapes()) {
      if (duel.challenger.outcome != Outcome::kOk && !is_inconclusive(duel.challenger)) {
        survey_.disqualify(0, duel.challenger);
        result_.set.clear();
        return;
      }
      if (duel.challenger.outcome != Outcome::kOk || duel.holder.outcome != Outcome::kOk) continue;
      const double gain = duel.holder.time_ms / duel.challenger.time_ms;
      log_gain += std::log(gain);
      result_.least_gain = std::min(result_.least_gain, gain);
      ++result_.shapes_compared;
    }
    result_.mean_gain = std::exp(log_gain / std::max(result_.shapes_compared, 1));
    result_.stored = result_.mean_gain >= kAsFast;
    if (result_.stored) journal_.record_set(subject_of(task_->on(0), pool_.device()), result_.set);
  }

  const double started_at_ = seconds_now();
  Pool& pool_;
  Journal& journal_;
  const ProgressListener& listener_;
  const Budget budget_;
  const std::shared_ptr<const ShapesTask> task_;
  const CostModel& model_;
  Survey survey_;
  const std::vector<Row> stored_rows_;
  const bool cold_;
  std::set<Configuration> finalists_;  // Programs whose timings show their weak spots too.
  std::set<Configuration> checked_;
  SetResult result_;
};

}  // namespace

SetResult tune_set(Pool& pool, Journal& journal, const Task& task, const TuningOptions& options,
                   const Budget& budget, const ProgressListener& listener) {
  return SetTuning(pool, journal, task, options, budget, listener).run();
}

}  // namespace ocltune
