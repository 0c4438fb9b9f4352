#include "cli/program.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/worker/worker_main.hpp"

int main(int argc, char** argv) {
  ocltune::serve_if_worker(argc, argv, ocltune::kernels::make_target);
  return ocltune::cli::run_program({argv + 1, argv + argc});
}
