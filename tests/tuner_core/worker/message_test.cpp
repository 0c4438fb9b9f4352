#include "tuner_core/worker/message.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace ocltune {
namespace {

TEST(Message, ARequestSurvivesWithAnyBytesInIt) {
  const Request sent{.step = Step::kBuild,
                     .device = {.identity = {.name = std::string("a\0\xff", 3)}, .extensions = {"x", "y"}},
                     .spec = {"custom", "blur", Precision::kNone, {{"file", "a b"}}},
                     .problem = {{3, 4, 5}, 3, Layout::kRowMajor, "NT"},
                     .configuration = {{"A", -7}, {"TYPE", "0.50"}},
                     .sampling = {.samples = 3, .batch_ms = 0.25}};
  const Request received = decode_request(encode(sent));
  EXPECT_EQ(received.step, sent.step);
  EXPECT_EQ(received.device.identity, sent.device.identity);
  EXPECT_EQ(received.device.extensions, sent.device.extensions);
  EXPECT_EQ(received.spec, sent.spec);
  EXPECT_EQ(received.problem, sent.problem);
  EXPECT_EQ(received.configuration, sent.configuration);
  EXPECT_EQ(received.sampling.batch_ms, 0.25);
}

TEST(Message, CutPaddedOrOutOfRangeRepliesAreRefused) {
  const std::string whole = encode(Reply{.detail = "text", .times_ms = {1, 2}});
  EXPECT_EQ(decode_reply(whole).times_ms, (std::vector<double>{1, 2}));
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_THROW(decode_reply(whole.substr(0, size)), Error);
  EXPECT_THROW(decode_reply(whole + "x"), Error);
  EXPECT_THROW(decode_reply("\x7f" + whole.substr(1)), Error);
  EXPECT_THROW(decode_reply(encode(Reply{.outcome = static_cast<Outcome>(99)})), Error);
  EXPECT_THROW(decode_reply(encode(Request{})), Error);
}

TEST(Message, DeepNestingIsRefusedWithoutOverflowingTheStack) {
  EXPECT_THROW(decode_reply(std::string(1000000, '\x91')), Error);
}

TEST(Message, ALogThatIsNotUtf8AndTimesThatAreNotFiniteSurvive) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const Reply sent{.detail = std::string("\xff\xfe\0\xc3", 4),
                   .times_ms = {kInfinity, -kInfinity, 0.1, 2, std::nan("")},
                   .count = std::numeric_limits<std::int64_t>::min()};
  Reply received = decode_reply(encode(sent));
  EXPECT_EQ(received.detail, sent.detail);
  EXPECT_EQ(received.count, sent.count);
  EXPECT_TRUE(std::isnan(received.times_ms.at(4)));
  received.times_ms.pop_back();
  EXPECT_EQ(received.times_ms, (std::vector<double>{kInfinity, -kInfinity, 0.1, 2}));
}

}  // namespace
}  // namespace ocltune
