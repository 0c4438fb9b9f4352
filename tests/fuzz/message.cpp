#include "tuner_core/worker/message.hpp"

#include "tests/fuzz/fuzz.hpp"

namespace {

// A real message with the bits of `damage` flipped. Seed files would go out of date with every new member.
std::string damaged(std::string message, std::string_view damage) {
  for (std::size_t i = 0; i < std::min(message.size(), damage.size()); ++i) message[i] ^= damage[i];
  return message;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ocltune;
  const Configuration configuration{{"A", 1}, {"B", "text"}};
  const Request request{.spec = {.options = {{"key", "value"}}}, .configuration = configuration};
  const Reply reply{.listing = {{Device()}, {"fault"}}, .configuration = configuration, .times_ms = {1, 2}};
  fuzz::feed(data, size, decode_request);
  fuzz::feed(data, size, decode_reply);
  fuzz::feed(data, size, [&](std::string_view bytes) { decode_request(damaged(encode(request), bytes)); });
  return fuzz::feed(data, size, [&](std::string_view bytes) { decode_reply(damaged(encode(reply), bytes)); });
}
