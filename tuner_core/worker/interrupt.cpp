#include "tuner_core/worker/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

#include "tuner_core/records/error.hpp"

namespace ocltune {
namespace {

std::atomic<bool> signalled = false;

void on_signal(int /*number*/) {
  if (signalled.exchange(true)) _exit(static_cast<int>(ErrorKind::kInterrupted));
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

}  // namespace ocltune
