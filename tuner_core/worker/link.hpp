#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

#include "tuner_core/platform/process.hpp"
#include "tuner_core/worker/gate.hpp"
#include "tuner_core/worker/message.hpp"

namespace ocltune {

// Ends a job whose result nobody wants any more. It is no std::exception, so that jobs let it pass.
struct Abandoned {};

class TimedOut : public CandidateFailure {
 public:
  TimedOut(const std::string& detail, double limit_seconds)
      : CandidateFailure(Outcome::kTimedOut, detail), limit_seconds_(limit_seconds) {}
  double limit_seconds() const { return limit_seconds_; }

 private:
  double limit_seconds_;
};

// What the pool tells a worker's thread while it is busy.
struct Orders {
  std::atomic<bool> abandon = false;
  std::atomic<bool> end = false;
};

enum class Needs { kHost, kDevice };

// The parent's end of one worker process: one step at a time, under the grant and a time limit.
class Link {
 public:
  Link(Gate& gate, const Orders& orders) : gate_(gate), orders_(orders) {}
  ~Link() { close(); }
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;

  bool is_open() const { return process_ && !process_->has_died(); }
  void open();
  void close();

  // Takes a place behind all who now wait for the device. It keeps that place from step to step, so that
  // the oldest candidate finishes first.
  void queue_again();
  // For how long a step may go on after its job is abandoned, to save starting another process.
  void set_grace(double seconds) { grace_seconds_ = seconds; }
  void throw_if_abandoned() const;

  // Empty if the step overran; the process is closed then, as after a crash.
  // Throws what the worker threw, CandidateFailure for a crash, and Abandoned.
  std::optional<Reply> call(const Request& request, Needs needs, double limit_seconds);
  // Of the last step, without waiting and time spent stopped.
  double step_seconds() const { return step_seconds_; }

 private:
  std::optional<Reply> await_reply(double limit_seconds);
  void release_device();
  bool is_wanted() const { return !orders_.abandon && !orders_.end; }

  Gate& gate_;
  const Orders& orders_;
  std::unique_ptr<WorkerProcess> process_;
  std::uint64_t turn_ = 0;
  bool holds_device_ = false;
  double grace_seconds_ = 0;
  double step_seconds_ = 0;
};

}  // namespace ocltune
