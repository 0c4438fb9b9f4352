#include "kernels/custom/space/rules.hpp"
#include "kernels/custom/t1/read.hpp"
#include "tests/fuzz/fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ocltune;
  return fuzz::feed(data, size, [](std::string_view text) {
    // The seeds name a kernel beside this path, which is relative to the checkout.
    const custom::Spec spec = custom::read_t1(text, "examples/reduction/fuzzed.json");
    custom::space_of(spec, {}).size(100);
  });
}
