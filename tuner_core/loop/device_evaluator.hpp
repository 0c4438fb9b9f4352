#pragma once

#include <deque>
#include <memory>
#include <set>

#include "tuner_core/loop/search.hpp"
#include "tuner_core/measure/comparison.hpp"
#include "tuner_core/measure/screening.hpp"
#include "tuner_core/worker/batch.hpp"

namespace ocltune {

// Screens candidates in a pool's workers. A failure is reported only after something else has worked on that
// card, so that candidates are not blamed for a broken device.
class DeviceEvaluator : public Evaluator {
 public:
  DeviceEvaluator(Pool& pool, std::shared_ptr<Screening> screening, TargetSpec spec, Problem problem,
                  std::set<Configuration> baselines);

  bool has_room() const override;
  void start(const Configuration& configuration) override;
  // Throws Error once the device is gone.
  std::optional<Measurement> collect() override;

  // Cancels running candidates, and returns the finished ones that were not collected.
  std::vector<Measurement> finish();

 private:
  // A job with no measurement was a health check, which the card has passed.
  struct JobResult {
    int device_index = 0;
    std::optional<Measurement> measurement;
  };
  struct HeldFailures {
    std::vector<Measurement> failures;
    bool being_checked = false;
  };

  void handle(JobResult result);
  void check_card(std::size_t card);
  void release_failures(std::size_t card);

  Pool& pool_;
  std::shared_ptr<Screening> screening_;
  TargetSpec spec_;
  Problem problem_;
  std::set<Configuration> baselines_;
  std::unique_ptr<Batch<JobResult>> batch_;
  std::vector<HeldFailures> cards_;
  std::deque<Measurement> ready_;
  std::optional<Candidate> known_good_;
};

}  // namespace ocltune
