#include "tuner_core/measure/contest.hpp"

#include "tuner_core/measure/attempt.hpp"
#include "tuner_core/worker/batch.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune {
namespace {

// Holds entrants back until all are ready, or until every worker has one that is.
class StartLine {
 public:
  StartLine(const Pool& pool, std::size_t entrants) : pool_(pool), expected_(static_cast<int>(entrants)) {}

  void wait(const Link& link) {
    std::unique_lock guard(mutex_);
    const int wave = wave_;
    --expected_;
    ++waiting_;
    while (wave == wave_) {
      link.throw_if_abandoned();
      if (expected_ == 0 || waiting_ >= pool_.workers_on(0)) {
        ++wave_;
        waiting_ = 0;
        changed_.notify_all();
      } else {
        changed_.wait_for(guard, kPollInterval);
      }
    }
  }

  void withdraw() {
    const std::lock_guard guard(mutex_);
    --expected_;
  }

 private:
  const Pool& pool_;
  std::mutex mutex_;
  std::condition_variable changed_;
  int expected_;
  int waiting_ = 0;
  int wave_ = 0;
};

std::vector<double> time_rounds(Worker& worker, const Problem& problem, const ContestRules& rules) {
  constexpr std::size_t kLeastRounds = 3;
  constexpr SamplingPlan kRound{.samples = 1, .batch_ms = 3, .long_run_ms = 100};
  std::vector<double> samples;
  double seconds = 0;
  while (std::ssize(samples) < rules.rounds &&
         (samples.size() < kLeastRounds || seconds < rules.seconds_each)) {
    worker.link().queue_again();
    samples.push_back(worker.sample(problem, kRound, rules.run_limit_seconds).at(0));
    seconds += worker.link().step_seconds();
  }
  return samples;
}

Standing compete(Worker& worker, const Entrant& entrant, const Problem& problem, const ContestRules& rules,
                 StartLine& start_line) {
  Standing standing{
      .measurement = {.configuration = entrant.configuration, .outcome = Outcome::kLaunchFailed}};
  bool reached_start = false;
  try {
    standing.measurement = attempt(worker, entrant.configuration, Method::kFinal, [&] {
      worker.use(entrant.spec, {problem});
      worker.build(entrant.configuration, problem);
      worker.run_checked(problem, rules.run_limit_seconds);
      reached_start = true;
      start_line.wait(worker.link());
      std::vector<double> samples = time_rounds(worker, problem, rules);
      if (rules.breakdown) standing.breakdown = worker.breakdown(problem, rules.run_limit_seconds);
      return samples;
    });
  } catch (const DeviceUnusable&) {
    throw;
  } catch (const Error& error) {
    standing.absent = error;
  }
  if (!reached_start) start_line.withdraw();
  return standing;
}

}  // namespace

std::vector<Standing> time_in_turn(Pool& pool, const std::vector<Entrant>& entrants, const Problem& problem,
                                   const ContestRules& rules) {
  ContestRules applied = rules;
  applied.run_limit_seconds = pool.limits().run_seconds.value_or(rules.run_limit_seconds);
  const auto start_line = std::make_shared<StartLine>(pool, entrants.size());
  Batch<std::pair<std::size_t, Standing>> batch(pool);
  for (std::size_t place = 0; place < entrants.size(); ++place) {
    batch.add(
        [=, entrant = entrants[place]](Worker& worker) {
          return std::pair(place, compete(worker, entrant, problem, applied, *start_line));
        },
        0);
  }
  std::vector<Standing> standings(entrants.size());
  while (batch.pending() > 0) {
    auto [place, standing] = batch.next();
    standings[place] = std::move(standing);
  }
  return standings;
}

Configuration untuned_parameters(Pool& pool, const TargetSpec& spec, const Target& target,
                                 const Problem& problem, bool cold) {
  if (!target.untuned_needs_worker()) return target.untuned(pool.device(), problem, cold);
  return run_job<Configuration>(pool, [spec, problem](Worker& worker) {
    worker.use(spec, {});
    return worker.untuned(problem);
  });
}

}  // namespace ocltune
