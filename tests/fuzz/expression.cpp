#include "kernels/custom/expression/expression.hpp"

#include "tests/fuzz/fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ocltune;
  return fuzz::feed(data, size, [](std::string_view text) {
    const custom::Expression expression(std::string(text), "fuzz", {{}, {"a", "b"}});
    expression.evaluate(custom::Datum::List(expression.variables().size(), custom::Datum(std::int64_t{6})))
        .describe();
  });
}
