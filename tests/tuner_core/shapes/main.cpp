#include <gtest/gtest.h>

#include "tests/support/files.hpp"
#include "tests/tuner_core/shapes/simulated_target.hpp"
#include "tuner_core/worker/worker_main.hpp"

int main(int argc, char** argv) {
  ocltune::serve_if_worker(argc, argv, ocltune::test::make_simulated_target);
  // Device locks of our own, so that other suites do not slow the searches.
  const ocltune::test::TemporaryFolder locks;
  setenv("TMPDIR", locks.path().c_str(), 1);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
