#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "tuner_core/records/device.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune {

class Worker;

// Neither counts time spent waiting for the device or paused.
struct TimeLimits {
  double build_seconds = 60;
  std::optional<double> run_seconds;  // For one run. By default it scales with the baseline's time.
};

// Long-lived worker processes, each driven by a thread of its own. Destroying the pool kills them.
class Pool {
 public:
  // `cards` are identical devices. The workers start at once, in the background.
  Pool(std::vector<Device> cards, int workers_per_card, const TimeLimits& limits = {});
  ~Pool();
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;

  const std::vector<Device>& cards() const;
  const Device& device() const { return cards().front(); }
  const TimeLimits& limits() const;

  // Starts or ends workers. Call it between jobs: the job of a worker that ends is lost.
  void resize(int workers_per_card);
  // A worker that cannot open the device drops out, unless it is its card's last.
  int workers_on(std::size_t card) const;
  int workers() const;

  // A job runs on the first free worker, of `card` if given. It must catch every exception but JobCancelled.
  using Job = std::function<void(Worker&)>;
  void submit(Job job, std::optional<std::size_t> card = std::nullopt);
  // Drops queued jobs and ends running ones without waiting for them.
  void cancel_jobs();

 private:
  class Threads;
  std::unique_ptr<Threads> threads_;
};

}  // namespace ocltune
