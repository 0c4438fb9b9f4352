#include "tuner_core/loop/device_evaluator.hpp"

#include <algorithm>

#include "tuner_core/measure/checks.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune {
namespace {

constexpr std::size_t kFailuresBeforeHealthCheck = 4;

}  // namespace

DeviceEvaluator::DeviceEvaluator(Pool& pool, std::shared_ptr<Screening> screening, TargetSpec spec,
                                 Problem problem, std::set<Configuration> baselines)
    : pool_(pool),
      screening_(std::move(screening)),
      spec_(std::move(spec)),
      problem_(std::move(problem)),
      baselines_(std::move(baselines)),
      batch_(std::make_unique<Batch<JobResult>>(pool)),
      cards_(pool.cards().size()) {}

bool DeviceEvaluator::has_room() const { return ready_.empty() && batch_->pending() < pool_.workers(); }

void DeviceEvaluator::start(const Configuration& configuration) {
  batch_->add([screening = screening_, configuration, is_baseline = baselines_.contains(configuration),
               alone = pool_.workers_on(0) == 1](Worker& worker) {
    Measurement measurement = screening->measure(worker, configuration, is_baseline);
    if (alone) measurement.out_of_memory = false;
    return JobResult{worker.device().index, std::move(measurement)};
  });
}

std::optional<Measurement> DeviceEvaluator::collect() {
  if (ready_.empty()) {
    // No running candidate is left to show that a card works, so check each card directly.
    if (batch_->pending() == 0) {
      for (std::size_t card = 0; card < cards_.size(); ++card) check_card(card);
    }
    if (auto result = batch_->poll()) handle(std::move(*result));
  }
  if (ready_.empty()) return std::nullopt;
  Measurement measurement = std::move(ready_.front());
  ready_.pop_front();
  return measurement;
}

std::vector<Measurement> DeviceEvaluator::finish() {
  while (auto result = batch_->poll(std::chrono::milliseconds(0))) handle(std::move(*result));
  batch_.reset();
  const bool in_doubt = std::any_of(cards_.begin(), cards_.end(),
                                    [](const HeldFailures& card) { return !card.failures.empty(); });
  if (in_doubt && !interrupted()) require_working_devices(pool_);
  for (std::size_t card = 0; card < cards_.size(); ++card) {
    if (!interrupted() || cards_[card].failures.size() < kFailuresBeforeHealthCheck) release_failures(card);
  }
  return {ready_.begin(), ready_.end()};
}

void DeviceEvaluator::handle(JobResult result) {
  std::size_t card = 0;
  while (pool_.cards().at(card).index != result.device_index) ++card;
  if (!result.measurement) {
    cards_[card].being_checked = false;
    release_failures(card);
  } else if (result.measurement->outcome == Outcome::kOk) {
    if (!known_good_) known_good_ = {spec_, result.measurement->configuration};
    release_failures(card);
    ready_.push_back(std::move(*result.measurement));
  } else {
    cards_[card].failures.push_back(std::move(*result.measurement));
    if (cards_[card].failures.size() >= kFailuresBeforeHealthCheck) check_card(card);
  }
}

void DeviceEvaluator::check_card(std::size_t card) {
  if (cards_[card].failures.empty() || std::exchange(cards_[card].being_checked, true)) return;
  batch_->add(
      [known_good = known_good_, problem = problem_](Worker& worker) {
        require_working_device(worker, known_good, problem);
        return JobResult{worker.device().index};
      },
      card);
}

void DeviceEvaluator::release_failures(std::size_t card) {
  for (Measurement& failure : std::exchange(cards_[card].failures, {})) ready_.push_back(std::move(failure));
}

}  // namespace ocltune
