#include "tuner_core/shapes/workload_tuning.hpp"

#include <algorithm>

#include "tuner_core/measure/sampling.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/shapes/confirmation.hpp"

namespace ocltune {
namespace {

// A smaller gain is not worth a row of its own, and may be noise.
constexpr double kWorthARow = 1.02;

class WorkloadTuning {
 public:
  WorkloadTuning(Pool& pool, Journal& journal, const WorkloadTask& workload, const TuningOptions& options,
                 const Budget& budget, const ProgressListener& listener)
      : pool_(pool),
        journal_(journal),
        listener_(listener),
        calls_(workload.calls),
        budget_(budget),
        task_(std::make_shared<ShapesTask>(ShapesTask{workload.task.spec, workload.task.target,
                                                      workload.task.target->cost_model(pool.device()),
                                                      mapped(calls_, &WorkloadCall::problem)})),
        one_for_all_(task_->target->info().upstream != nullptr),
        survey_(pool, journal, task_, options, listener),
        times_(survey_.times()) {}

  WorkloadResult run() {
    find_parameters_in_force();
    survey_.measure(survey_.starting_points(in_force_), ends_at() - closing_seconds(1, 1));
    result_.needed_seconds = seconds_now() - started_at_ + survey_.seconds_for(1, 0) + closing_seconds(1, 1);
    survey_.search(
        {.worth = [&](std::size_t problem) { return weight(problem, times_.leader(problem).time_ms); },
         .to_beat_ms = [&](std::size_t problem) { return to_beat_ms(problem); },
         .deadline = [&] { return search_deadline(); },
         .most_programs = budget_.evaluations});
    listener_({.in_final_round = true, .evaluated = survey_.counts().programs});
    confirm(challengers(std::max(ends_at() - seconds_now(), closing_seconds(1, 1))));
    result_.counts = survey_.counts();
    result_.seconds = seconds_now() - started_at_;
    return result_;
  }

 private:
  double ends_at() const { return started_at_ + budget_.seconds.value_or(kNoTime); }
  double weight(std::size_t problem, double time_ms) const {
    return static_cast<double>(calls_[problem].calls) * time_ms;
  }
  bool was_timed(std::size_t problem) const { return times_.leader(problem).time_ms < kNoTime; }

  void find_parameters_in_force() {
    const Device& device = pool_.device();
    const Subject first = subject_of(task_->on(0), device);
    const std::vector<Row> rows = one_for_all_ ? journal_.recall(first).rows : journal_.table_rows(first);
    if (one_for_all_) {
      const auto row =
          std::ranges::find_if(rows, [&](const Row& each) { return applies_to(task_->on(0), each, device); });
      in_force_.assign(calls_.size(),
                       row != rows.end()
                           ? row->configuration
                           : untuned_parameters(pool_, task_->spec, *task_->target, first.problem, false));
      return;
    }
    in_force_ = mapped(task_->problems, [&](const Problem& problem) {
      return task_->target->choose(rows, device, problem).value_or(SourcedParameters{}).configuration;
    });
  }

  // The time to confirm winners that have this many programs and configurations.
  double closing_seconds(std::size_t programs, std::size_t configurations) const {
    constexpr double kBuildsForTiming = 3, kRunsInDuel = 12, kSecondsForDuel = 0.025;
    const double groups = task_->target->check_groups();
    double seconds = survey_.seconds_for(static_cast<double>(programs) * (groups + kBuildsForTiming),
                                         static_cast<double>(configurations) * groups);
    for (std::size_t problem = 0; problem < calls_.size(); ++problem) {
      if (was_timed(problem))
        seconds += kSecondsForDuel + kRunsInDuel * times_.leader(problem).time_ms / 1000;
    }
    return seconds;
  }

  // Many winners need much time for their checks, but not so much that little is searched.
  double search_deadline() const {
    constexpr double kMostForClosing = 0.4;
    std::set<Configuration> programs, configurations;
    for (std::size_t problem = 0; problem < calls_.size() && !one_for_all_; ++problem) {
      const TimedSetting& leader = times_.leader(problem);
      if (leader.time_ms * kWorthARow >= times_.time_of(in_force_[problem], problem)) continue;
      programs.insert(task_->program_of(leader.configuration));
      configurations.insert(leader.configuration);
    }
    return ends_at() -
           std::max(closing_seconds(1, 1), std::min(closing_seconds(programs.size(), configurations.size()),
                                                    kMostForClosing * budget_.seconds.value_or(0)));
  }

  // Of the configurations that were timed on every problem.
  TimedSetting least_total() const {
    TimedSetting best;
    for (const auto& [program, of_program] : times_.programs()) {
      double total = 0;
      for (std::size_t problem = 0; problem < calls_.size(); ++problem)
        total += was_timed(problem) ? weight(problem, times_.time_of(program, problem)) : 0;
      if (total < best.time_ms) best = {program, total};
    }
    return best;
  }

  double to_beat_ms(std::size_t problem) const {
    const double overall = one_for_all_ ? times_.time_of(least_total().configuration, problem) : kNoTime;
    return overall < kNoTime ? overall : times_.leader(problem).time_ms;
  }

  // For each problem, what should run. Configurations are taken in order of the time that they save, for as
  // long as there is time to check them.
  std::vector<Configuration> challengers(double seconds) const {
    std::vector<Configuration> chosen = in_force_;
    if (one_for_all_) {
      if (const TimedSetting best = least_total(); best.time_ms < kNoTime)
        chosen.assign(chosen.size(), best.configuration);
      return chosen;
    }
    std::set<Configuration> programs, taken;
    while (true) {
      std::map<Configuration, double> savings;
      for (const auto& [program, of_program] : times_.programs()) {
        for (const auto& [problem, settings] : of_program) {
          // Parameters in force that have failed must be replaced, even by slow ones.
          const double present_ms =
              std::min(times_.time_of(chosen[problem], problem), 1e3 * times_.leader(problem).time_ms);
          for (const auto& [setting, time_ms] : settings) {
            if (time_ms * kWorthARow < present_ms) savings[setting] += weight(problem, present_ms - time_ms);
          }
        }
      }
      if (savings.empty()) return chosen;
      const Configuration& best =
          std::ranges::max_element(savings, {}, [](const auto& each) { return each.second; })->first;
      programs.insert(task_->program_of(best));
      taken.insert(best);
      if (closing_seconds(programs.size(), taken.size()) > seconds) return chosen;
      for (std::size_t problem = 0; problem < chosen.size(); ++problem) {
        if (times_.time_of(best, problem) * kWorthARow < times_.time_of(chosen[problem], problem))
          chosen[problem] = best;
      }
    }
  }

  static bool is_challenged(const Duel& duel) {
    return duel.challenger.configuration != duel.holder.configuration;
  }

  static bool wins_alone(const Duel& duel) {
    return is_challenged(duel) && duel.challenger.outcome == Outcome::kOk &&
           (duel.holder.outcome != Outcome::kOk || beats(duel.challenger.samples_ms, duel.holder.samples_ms));
  }

  bool wins_in_total(const std::vector<Duel>& duels) const {
    double before = 0, after = 0;
    for (const Duel& duel : duels) {
      if (!is_challenged(duel) || duel.challenger.outcome != Outcome::kOk) return false;
      before += duel.holder.outcome == Outcome::kOk ? weight(duel.problem, duel.holder.time_ms) : kNoTime;
      after += weight(duel.problem, duel.challenger.time_ms);
    }
    return after * kWorthARow < before;
  }

  void confirm(const std::vector<Configuration>& chosen) {
    std::vector<Duel> duels;
    for (std::size_t problem = 0; problem < chosen.size(); ++problem) {
      if (was_timed(problem)) duels.push_back({problem, {chosen[problem]}, {in_force_[problem]}});
    }
    run_duels(pool_, task_, duels);
    const bool total_is_less = one_for_all_ && wins_in_total(duels);
    const auto wins = [&](const Duel& duel) { return one_for_all_ ? total_is_less : wins_alone(duel); };
    std::vector<Configuration> winners;
    for (const Duel& duel : duels) {
      survey_.record(duel.problem, duel.holder);
      if (is_challenged(duel)) survey_.record(duel.problem, duel.challenger);
      if (wins(duel)) add_once(winners, duel.challenger.configuration);
    }
    const ChecksOfMany checks = check_many(pool_, task_, winners);
    result_.cases_checked = checks.cases;
    for (const Measurement& failure : checks.failures) survey_.disqualify(0, failure);
    for (const Duel& duel : duels)
      settle(duel, wins(duel) && !times_.has_failed(duel.challenger.configuration));
  }

  void settle(const Duel& duel, bool changed) {
    if (is_challenged(duel) && !changed) ++result_.unconfirmed;
    const bool holder_ran = duel.holder.outcome == Outcome::kOk;
    if (!changed && !holder_ran) return;
    const Measurement& winner = changed ? duel.challenger : duel.holder;
    result_.calls.push_back({calls_[duel.problem],
                             holder_ran ? std::optional(duel.holder.time_ms) : std::nullopt, winner.time_ms,
                             winner.configuration, changed});
    if (changed)
      journal_.record(subject_of(task_->on(duel.problem), pool_.device()),
                      Verdict{winner.configuration, winner.time_ms});
  }

  const double started_at_ = seconds_now();
  Pool& pool_;
  Journal& journal_;
  const ProgressListener& listener_;
  const std::vector<WorkloadCall>& calls_;
  const Budget budget_;
  const std::shared_ptr<const ShapesTask> task_;
  const bool one_for_all_;
  Survey survey_;
  const ShapeTimes& times_;
  std::vector<Configuration> in_force_;
  WorkloadResult result_;
};

}  // namespace

WorkloadResult tune_workload(Pool& pool, Journal& journal, const WorkloadTask& workload,
                             const TuningOptions& options, const Budget& budget,
                             const ProgressListener& listener) {
  return WorkloadTuning(pool, journal, workload, options, budget, listener).run();
}

}  // namespace ocltune
