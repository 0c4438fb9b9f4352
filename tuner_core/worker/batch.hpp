#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <memory>
#include <mutex>
#include <optional>

#include "tuner_core/platform/clock.hpp"
#include "tuner_core/platform/interrupt.hpp"
#include "tuner_core/worker/pool.hpp"

namespace ocltune {

// Jobs in a pool, and their results in the order in which they finish. Destroying it cancels the pool's
// jobs, which may run a little longer, so a job must own all that it uses.
template <typename Result>
class Batch {
 public:
  explicit Batch(Pool& pool) : pool_(pool) {}
  ~Batch() { pool_.cancel_jobs(); }
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

  // Jobs whose results have not been taken.
  int pending() const { return pending_; }

  void add(std::function<Result(Worker&)> job, std::optional<std::size_t> card = std::nullopt) {
    ++pending_;
    pool_.submit(
        [inbox = inbox_, job = std::move(job)](Worker& worker) {
          std::promise<Result> result;
          try {
            result.set_value(job(worker));
          } catch (const std::exception&) {
            result.set_exception(std::current_exception());
          }
          const std::lock_guard guard(inbox->mutex);
          inbox->results.push_back(result.get_future());
          inbox->arrived.notify_one();
        },
        card);
  }

  // Empty if no job finishes in the time. Throws what the job threw.
  std::optional<Result> poll(std::chrono::milliseconds timeout = kPollInterval) {
    std::unique_lock guard(inbox_->mutex);
    if (!inbox_->arrived.wait_for(guard, timeout, [&] { return !inbox_->results.empty(); }))
      return std::nullopt;
    std::future<Result> result = std::move(inbox_->results.front());
    inbox_->results.pop_front();
    --pending_;
    return result.get();
  }

  // Waits for the next result. Throws what the job threw, and Error when interrupted.
  Result next() {
    while (true) {
      throw_if_interrupted();
      if (auto result = poll()) return std::move(*result);
    }
  }

 private:
  struct Inbox {
    std::mutex mutex;
    std::condition_variable arrived;
    std::deque<std::future<Result>> results;
  };

  Pool& pool_;
  std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
  int pending_ = 0;
};

// Runs one job on the first card and waits for it.
template <typename Result>
Result run_job(Pool& pool, std::function<Result(Worker&)> job) {
  Batch<Result> batch(pool);
  batch.add(std::move(job), 0);
  return batch.next();
}

}  // namespace ocltune
