// A user's program on ocltune's library.
//   recording_client axpy N CALLS   prints where the parameters came from
//   recording_client solve          solves with a triangle of order 128
//   recording_client crash          makes three calls and kills itself
//   recording_client race           counts in four threads and a forked child, with no device
#include <ocltune/blas.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <string>
#include <thread>

#include "kernels/blas/recording/recorder.hpp"
#include "tests/cli/programs/recording_client/first_device.hpp"

namespace {

void count_calls() {
  for (std::size_t i = 0; i < 30000; ++i)
    ocltune::blas::record(
        {.implementation = "builtin", .routine = "axpy", .precision = 32, .n = 1 + i % 300});
}

void race() {
  ocltune::blas::record({.implementation = "builtin", .routine = "axpy", .precision = 32, .n = 1});
  const pid_t child = fork();
  std::array threads = {std::thread(count_calls), std::thread(count_calls)};
  for (std::thread& thread : threads) thread.join();
  if (child != 0) waitpid(child, nullptr, 0);
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.at(0) == "race") {
    race();
    return 0;
  }
  static const FirstDevice on;
  if (words[0] == "solve") {
    return ocltune_strsm(OCLTUNE_ROW_MAJOR, OCLTUNE_RIGHT, OCLTUNE_UPPER, OCLTUNE_NO_TRANS, OCLTUNE_UNIT, 8,
                         128, 1, on.a, 0, 128, on.b, 0, 128, on.queue, 0, nullptr, nullptr) +
           clFinish(on.queue);
  }
  const bool crashes = words[0] == "crash";
  for (int call = 0; call < (crashes ? 3 : std::stoi(words.at(2))); ++call) {
    const std::size_t n = crashes ? 77 : std::stoul(words[1]);
    if (ocltune_saxpy(n, 2, on.a, crashes ? 1 : 0, 1, on.b, 0, 1, on.queue, 0, nullptr, nullptr) != 0)
      return 1;
  }
  if (crashes) std::raise(SIGKILL);
  clFinish(on.queue);
  std::puts(ocltune_last_choice());
}
