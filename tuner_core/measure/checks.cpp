#include "tuner_core/measure/checks.hpp"

#include <fmt/core.h>

#include "tuner_core/measure/attempt.hpp"
#include "tuner_core/worker/batch.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune {
namespace {

void check_problem(Worker& worker, const Candidate& candidate, const Problem& problem, double limit_seconds) {
  worker.use(candidate.spec, {problem});
  worker.build(candidate.configuration, problem);
  worker.run_checked(problem, limit_seconds);
}

// `check` returns how many cases passed.
CheckReport report_on(Worker& worker, const Candidate& candidate, const std::function<int()>& check) {
  CheckReport report;
  Measurement result = attempt(worker, candidate.configuration, Method::kFinal, [&] {
    report.cases = check();
    return std::vector<double>{};
  });
  if (result.outcome != Outcome::kOk) report.failure = std::move(result);
  return report;
}

}  // namespace

CheckReport check_thoroughly(Pool& pool, const Candidate& candidate, const Problem& problem, int groups,
                             std::size_t first_unchecked_card) {
  const double limit = pool.limits().run_seconds.value_or(kInitialRunLimitSeconds);
  const auto problem_job = [=](Worker& worker) {
    return report_on(worker, candidate, [&] {
      check_problem(worker, candidate, problem, limit);
      return 1;
    });
  };
  const auto group_job = [&candidate](int group) {
    return [candidate, group](Worker& worker) {
      return report_on(worker, candidate, [&] {
        worker.use(candidate.spec, {});
        return worker.check(candidate.configuration, group);
      });
    };
  };
  Batch<std::pair<std::size_t, CheckReport>> batch(pool);
  std::vector<std::optional<CheckReport>> parts;
  const auto add = [&](const std::function<CheckReport(Worker&)>& job, std::size_t card) {
    batch.add([job, place = parts.size()](Worker& worker) { return std::pair(place, job(worker)); }, card);
    parts.emplace_back();
  };
  for (std::size_t card = 0; card < pool.cards().size(); ++card) {
    if (card >= first_unchecked_card) add(problem_job, card);
    for (int group = 0; group < groups; ++group) add(group_job(group), card);
  }
  // In order, so that the failure that is named does not depend on which worker is quickest.
  CheckReport total;
  for (std::size_t next = 0; next < parts.size() && !total.failure;) {
    if (std::optional<CheckReport>& part = parts[next]) {
      total = {total.cases + part->cases, std::move(part->failure)};
      ++next;
    } else {
      auto [place, report] = batch.next();
      parts[place] = std::move(report);
    }
  }
  return total;
}

void require_working_device(Worker& worker, const std::optional<Candidate>& known_good,
                            const Problem& problem) {
  for (const bool fresh : {false, true}) {
    try {
      return known_good ? check_problem(worker, *known_good, problem, kInitialRunLimitSeconds)
                        : worker.self_test();
    } catch (const CandidateFailure& failure) {
      worker.stop();
      if (!fresh) continue;
      throw Error(
          ErrorKind::kNoDevice,
          fmt::format("device '{}' has stopped working: a kernel known to be good gave {} ({}); the last "
                      "failures were not stored, so run 'ocltune doctor' and then this command again",
                      worker.device().identity.name, to_string(failure.outcome()), failure.what()));
    }
  }
}

void require_working_devices(Pool& pool) {
  Batch<bool> batch(pool);
  for (std::size_t card = 0; card < pool.cards().size(); ++card) {
    batch.add(
        [](Worker& worker) {
          require_working_device(worker, std::nullopt, {});
          return true;
        },
        card);
  }
  while (batch.pending() > 0) batch.next();
}

}  // namespace ocltune
