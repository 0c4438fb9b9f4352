#include <gtest/gtest.h>

#include "kernels/registry.hpp"
#include "tuner_core/worker/worker_main.hpp"

int main(int argc, char** argv) {
  ocltune::serve_if_worker(argc, argv, ocltune::kernels::make_target);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
