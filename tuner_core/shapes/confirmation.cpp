#include "tuner_core/shapes/confirmation.hpp"

#include "tuner_core/measure/attempt.hpp"
#include "tuner_core/measure/checks.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/worker/batch.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune {
namespace {

void fight(Worker& worker, ShapeRunner& runner, const Problem& problem, Duel& duel, double limit_seconds) {
  constexpr int kMostRounds = 7, kLeastRounds = 3;
  constexpr double kEnoughMs = 30;
  constexpr SamplingPlan kDuelRound{.samples = 1, .batch_ms = 1, .long_run_ms = 10};
  const auto sample = [&] { return worker.sample(problem, kDuelRound, limit_seconds); };
  const bool same = duel.challenger.configuration == duel.holder.configuration;
  duel.holder =
      runner.measure(duel.holder.configuration, duel.problem, Method::kFinal, limit_seconds, sample);
  if (same) {
    duel.challenger = duel.holder;
    return;
  }
  std::vector<double> of_holder;
  duel.challenger =
      runner.measure(duel.challenger.configuration, duel.problem, Method::kFinal, limit_seconds, [&] {
        if (duel.holder.outcome != Outcome::kOk) return sample();
        std::vector<double> own;
        for (int round = 0; round < kMostRounds && (round < kLeastRounds || round * own.front() < kEnoughMs);
             ++round) {
          own.push_back(sample().at(0));
          runner.load(duel.holder.configuration, duel.problem);
          of_holder.push_back(sample().at(0));
          runner.load(duel.challenger.configuration, duel.problem);
        }
        return own;
      });
  if (duel.challenger.outcome != Outcome::kOk || of_holder.empty()) return;
  duel.holder.time_ms = median_of(of_holder);
  duel.holder.samples_ms = std::move(of_holder);
}

}  // namespace

void run_duels(Pool& pool, const std::shared_ptr<const ShapesTask>& task, std::vector<Duel>& duels) {
  using Numbered = std::vector<std::pair<std::size_t, Duel>>;
  std::map<ShapesTask::Build, Numbered> by_build;
  for (std::size_t i = 0; i < duels.size(); ++i)
    by_build[task->build_of(duels[i].challenger.configuration, duels[i].problem)].emplace_back(i, duels[i]);
  const double limit = pool.limits().run_seconds.value_or(kInitialRunLimitSeconds);
  Batch<Numbered> batch(pool);
  for (const auto& entry : by_build) {
    batch.add([task, limit, given = entry.second](Worker& worker) {
      Numbered own = given;
      ShapeRunner runner(worker, *task);
      for (auto& [place, duel] : own) fight(worker, runner, task->problems[duel.problem], duel, limit);
      return own;
    });
  }
  while (batch.pending() > 0) {
    for (auto& [place, duel] : batch.next()) duels[place] = std::move(duel);
  }
}

std::vector<Configuration> settings_to_check(const CostModel& model, const std::vector<SetMember>& set) {
  std::vector<Configuration> settings = mapped(set, &SetMember::configuration);
  std::set<Configuration> varied;
  for (const Problem& problem : model.sample_problems(0)) {
    const auto pick = model.pick(set, problem);
    if (pick && !contains(settings, *pick) && varied.insert(model.program_of(*pick)).second)
      settings.push_back(*pick);
  }
  return settings;
}

ChecksOfMany check_many(Pool& pool, const std::shared_ptr<const ShapesTask>& task,
                        const std::vector<Configuration>& configurations) {
  std::map<Configuration, std::vector<Configuration>> by_program;
  for (const Configuration& each : configurations) add_once(by_program[task->program_of(each)], each);
  const auto job = [&task](const std::vector<Configuration>& settings, int group) {
    return [task, settings, group](Worker& worker) {
      ChecksOfMany report;
      for (const Configuration& setting : settings) {
        Measurement result = attempt(worker, setting, Method::kFinal, [&] {
          worker.use(task->spec, {});
          report.cases += worker.check(setting, group);
          return std::vector<double>{};
        });
        if (result.outcome == Outcome::kOk) continue;
        require_working_device(worker, std::nullopt, {});
        report.failures.push_back(std::move(result));
      }
      return report;
    };
  };
  Batch<ChecksOfMany> batch(pool);
  for (const auto& [program, settings] : by_program) {
    for (std::size_t card = 0; card < pool.cards().size(); ++card) {
      for (int group = 0; group < task->target->check_groups(); ++group)
        batch.add(job(settings, group), card);
    }
  }
  ChecksOfMany all;
  while (batch.pending() > 0) {
    ChecksOfMany part = batch.next();
    all.cases += part.cases;
    append(all.failures, std::move(part.failures));
  }
  return all;
}

}  // namespace ocltune
