#pragma once

#include <deque>
#include <memory>
#include <set>

#include "tuner_core/loop/search.hpp"
#include "tuner_core/measure/contest.hpp"
#include "tuner_core/measure/screening.hpp"
#include "tuner_core/worker/batch.hpp"

namespace ocltune {

// Screens candidates in a pool's workers. A failure is held back until something has worked on that card
// since, so that a dying device is never blamed on the candidates that happened to be running.
class DeviceEvaluator : public Evaluator {
 public:
  DeviceEvaluator(Pool& pool, std::shared_ptr<Screening> screening, TargetSpec spec, Problem problem,
                  std::set<Configuration> indispensable);

  bool has_room() const override;
  void start(const Configuration& configuration) override;
  // Throws Error once the device is gone.
  std::optional<Measurement> collect() override;

  // Leaves running candidates behind, and returns the finished ones that were not collected.
  std::vector<Measurement> finish();

 private:
  // With no measurement, the news that a card still works.
  struct News {
    int device_index = 0;
    std::optional<Measurement> measurement;
  };
  struct Suspicion {
    std::vector<Measurement> failures;
    bool being_checked = false;
  };

  void take_in(News news);
  void check_card(std::size_t card);
  void clear_card(std::size_t card);

  Pool& pool_;
  std::shared_ptr<Screening> screening_;
  TargetSpec spec_;
  Problem problem_;
  std::set<Configuration> indispensable_;
  std::unique_ptr<Batch<News>> batch_;
  std::vector<Suspicion> cards_;
  std::deque<Measurement> ready_;
  std::optional<Entrant> known_good_;
};

}  // namespace ocltune
