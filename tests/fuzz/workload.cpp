#include "kernels/registry.hpp"
#include "results/formats/workload_csv.hpp"
#include "tests/fuzz/fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ocltune;
  return fuzz::feed(data, size, [](std::string_view text) {
    results::parse_workload(std::string(text), kernels::catalog());
  });
}
