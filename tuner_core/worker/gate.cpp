#include "tuner_core/worker/gate.hpp"

#include <csignal>
#include <thread>

#include "tuner_core/worker/clock.hpp"

namespace ocltune {

void Gate::enrol(pid_t worker) {
  const std::lock_guard guard(mutex_);
  workers_.insert(worker);
  if (stopped_since_) kill(-worker, SIGSTOP);
}

void Gate::dismiss(pid_t worker) {
  const std::lock_guard guard(mutex_);
  workers_.erase(worker);
}

bool Gate::acquire(pid_t worker, std::uint64_t turn, const std::function<bool()>& keep_waiting) {
  std::unique_lock guard(mutex_);
  waiting_.insert(turn);
  while (keep_waiting() && (held_ || *waiting_.begin() != turn)) released_.wait_for(guard, kPollInterval);
  waiting_.erase(turn);
  if (held_ || !keep_waiting()) return false;
  held_ = true;

  guard.unlock();
  while (!lock_.try_lock()) {
    if (!keep_waiting()) {
      release();
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  guard.lock();
  if (stops_others_) {
    signal_all_but(worker, SIGSTOP);
    stopped_since_ = seconds_now();
  }
  return true;
}

void Gate::release() {
  const std::lock_guard guard(mutex_);
  if (stopped_since_) {
    signal_all_but(0, SIGCONT);
    stopped_before_ += seconds_now() - *stopped_since_;
    stopped_since_.reset();
  }
  lock_.unlock();
  held_ = false;
  released_.notify_all();
}

double Gate::stopped_seconds() const {
  const std::lock_guard guard(mutex_);
  return stopped_before_ + (stopped_since_ ? seconds_now() - *stopped_since_ : 0);
}

void Gate::signal_all_but(pid_t holder, int signal) const {
  for (const pid_t worker : workers_) {
    if (worker != holder) kill(-worker, signal);
  }
}

}  // namespace ocltune
