#include "results/formats/clblast_header.hpp"

#include "tests/fuzz/fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ocltune;
  return fuzz::feed(data, size, [](std::string_view text) {
    if (results::defines_clblast_entry(text)) results::parse_clblast_entry(text);
  });
}
