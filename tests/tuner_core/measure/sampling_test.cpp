#include "tuner_core/measure/sampling.hpp"

#include <gmock/gmock.h>

#include "tuner_core/measure/capacity.hpp"

namespace ocltune {
namespace {

using testing::ElementsAre;

// Gives the times in order, repeating the last, and notes the batches asked for.
struct Clock {
  std::vector<double> times;
  std::vector<int> batches;

  std::vector<double> sample(const SamplingPlan& plan) {
    return take_samples(plan, [this](int repeats) {
      batches.push_back(repeats);
      return times.at(std::min(batches.size(), times.size()) - 1);
    });
  }
};

TEST(Sampling, ShortRunsAreWarmedThenBatched) {
  Clock clock{{0.9, 0.125, 0.1}};
  EXPECT_THAT(clock.sample({.samples = 3}), ElementsAre(0.1, 0.1, 0.1));
  EXPECT_THAT(clock.batches, ElementsAre(1, 1, 8, 8, 8));
}

TEST(Sampling, ALongRunCountsAtOnce) {
  Clock clock{{21, 20}};
  EXPECT_THAT(clock.sample({.samples = 3}), ElementsAre(21, 20, 20));
}

TEST(Sampling, StopsAtALoserOrWhenTimeIsSpent) {
  EXPECT_THAT(Clock{{30}}.sample({.samples = 3, .cutoff_ms = 25}), ElementsAre(30));
  EXPECT_THAT(Clock{{100}}.sample({.samples = 5, .total_ms = 150}), ElementsAre(100, 100));
}

TEST(Sampling, MedianOfOddEvenAndNone) {
  EXPECT_EQ(median_of({3, 1, 2}), 2);
  EXPECT_EQ(median_of({4, 1, 2, 3}), 2.5);
  EXPECT_EQ(median_of({}), 0);
}

TEST(Sampling, AChallengerMustWinClearlyAndMostRounds) {
  EXPECT_TRUE(beats({9, 9, 12}, {10, 10, 10}));
  EXPECT_FALSE(beats({9.99, 9.99, 9.99}, {10, 10, 10}));
  EXPECT_FALSE(beats({9, 9, 9, 12, 12}, {10, 10, 10, 10, 10}));
}

TEST(Capacity, DeviceMemoryBoundsTheWorkersButNeverBelowOne) {
  constexpr std::int64_t kGibibyte = 1 << 30;
  const Device card{.identity = {.type = "GPU"}, .limits = {.global_memory_bytes = 8 * kGibibyte}};
  EXPECT_EQ(workers_that_fit({.device_bytes = 2 * kGibibyte}, card), 2);
  EXPECT_EQ(workers_that_fit({.device_bytes = 8 * kGibibyte}, card), 1);
}

}  // namespace
}  // namespace ocltune
