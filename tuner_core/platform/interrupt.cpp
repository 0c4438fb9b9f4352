#include "tuner_core/platform/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <limits>

#include "tuner_core/platform/clock.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune {
namespace {

std::atomic<bool> signalled = false;
std::atomic<double> signalled_at = std::numeric_limits<double>::infinity();

sigset_t interrupt_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  return signals;
}

void on_signal(int /*number*/) {
  // Tools such as timeout send one signal twice, to the process and to its group.
  constexpr double kSameSignalSeconds = 0.5;
  if (!signalled.exchange(true)) {
    signalled_at = seconds_now();
  } else if (seconds_now() - signalled_at > kSameSignalSeconds) {
    _exit(static_cast<int>(ErrorKind::kInterrupted));
  }
}

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

bool interrupted() { return signalled; }

void throw_if_interrupted() {
  if (interrupted()) {
    throw Error(ErrorKind::kInterrupted, "interrupted; finished work is saved, and the same command resumes");
  }
}

void hold_back_signals() {
  const sigset_t signals = interrupt_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

void await_interrupt() {
  const sigset_t signals = interrupt_signals();
  int received = 0;
  sigwait(&signals, &received);
}

}  // namespace ocltune
