#include "results/formats/recording_csv.hpp"
#include "tests/fuzz/fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ocltune;
  return fuzz::feed(data, size, [](std::string_view text) {
    results::parse_recording(std::string(text)).replay("guided", {}, 10);
  });
}
