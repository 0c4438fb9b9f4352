#include <gtest/gtest.h>

#include <set>

#include "tests/tuner_core/search/landscape.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {
namespace {

using synthetic::Landscape;
using synthetic::mean_quality;
using synthetic::search;

std::vector<Observation> run(const std::string& name, const Landscape& landscape, const StrategySetup& setup,
                             std::size_t evaluations, std::size_t in_flight = 1) {
  const auto measure = [&](const Point& point) { return landscape.measure(point); };
  return search(*make_strategy(name, landscape.space(), setup), measure, evaluations, in_flight);
}

std::vector<Point> points_of(const std::vector<Observation>& observations) {
  std::vector<Point> points;
  points.reserve(observations.size());
  for (const Observation& observation : observations) points.push_back(observation.point);
  return points;
}

Space grid(int parameters, std::int64_t values) {
  std::vector<Parameter> list;
  for (int i = 0; i < parameters; ++i) {
    list.push_back({std::to_string(i), {}});
    for (std::int64_t value = 1; value <= values; ++value) list.back().values.emplace_back(value);
  }
  return {list, {}};
}

class EveryStrategy : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Search, EveryStrategy, testing::ValuesIn(strategy_names()),
                         [](const auto& named) { return named.param; });

TEST_P(EveryStrategy, OffersEachValidPointOnceAndThenEnds) {
  const Landscape landscape({{4, 2}, 4, 40}, 1);
  for (const std::size_t in_flight : {1, 16}) {
    const auto points = points_of(run(GetParam(), landscape, {}, 10000, in_flight));
    EXPECT_EQ(points.size(), landscape.space().size().configurations);
    EXPECT_EQ(std::set(points.begin(), points.end()).size(), points.size());
    for (const Point& point : points) EXPECT_TRUE(landscape.space().contains(point));
  }
}

TEST_P(EveryStrategy, SkipsPointsThatItWasToldOf) {
  const Space space = grid(1, 3);
  const auto strategy = make_strategy(GetParam(), space, {0, {space.configuration({0})}});
  strategy->tell({{0}, 1.0});
  strategy->tell({{2}, std::nullopt});
  EXPECT_EQ(strategy->ask(), Point{1});
  EXPECT_EQ(strategy->ask(), std::nullopt);
}

TEST_P(EveryStrategy, HandlesSpacesOfOnePointAndOfNone) {
  const Space single({}, {});
  const auto strategy = make_strategy(GetParam(), single, {});
  EXPECT_EQ(strategy->ask(), Point{});
  EXPECT_EQ(strategy->ask(), std::nullopt);
  const Space none({{"A", {1, 2}}}, {{"never", {"A"}, [](auto) { return false; }}});
  EXPECT_EQ(make_strategy(GetParam(), none, {})->ask(), std::nullopt);
}

TEST_P(EveryStrategy, CarriesOnWhenAllFailOrAllTie) {
  const Space space = grid(12, 10);
  for (const auto time_ms : {std::optional<double>(), std::optional(2.0), std::optional(0.0)}) {
    const auto measure = [&](const Point& point) { return Observation{point, time_ms}; };
    EXPECT_EQ(search(*make_strategy(GetParam(), space, {}), measure, 40).size(), 40);
  }
}

TEST_P(EveryStrategy, FollowsItsSeed) {
  const Landscape landscape({}, 2);
  const auto choices = [&](std::uint64_t seed) {
    return points_of(run(GetParam(), landscape, {seed}, 40, 4));
  };
  EXPECT_EQ(choices(7), choices(7));
  EXPECT_EQ(choices(7) == choices(8), GetParam() == "exhaustive");
}

TEST(Strategy, NamesTheChoicesForAnUnknownName) {
  const Space space({}, {});
  EXPECT_THROW(make_strategy("genetic", space, {}), Error);
}

TEST(Strategy, AllThatLearnBeatRandom) {
  const auto quality = [](const std::string& name) { return mean_quality(name, {{8}, 5, 50}, 6, 100, 1); };
  const double random = quality("random");
  EXPECT_GT(quality("annealing"), random + 0.1);
  EXPECT_GT(quality("pso"), random + 0.1);
  EXPECT_GT(quality("guided"), 0.9);
}

// Update the hash when the strategy is changed on purpose. It must not depend on compiler or library.
TEST(Guided, MakesTheSameChoicesEverywhere) {
  const Space space = grid(6, 7);
  const auto measure = [](const Point& p) {
    return Observation{p, 1.0 + (p[0] * p[1] + 3 * p[2]) % 11 + p[4]};
  };
  std::string choices;
  for (const Observation& seen : search(*make_strategy("guided", space, {5}), measure, 80, 3)) {
    choices += to_string(space.configuration(seen.point));
  }
  EXPECT_EQ(content_hash(choices), "5d2fdaeba844ad3e");
}

TEST(Guided, FindsTheFastestVariantWithManyInFlight) {
  EXPECT_GT(mean_quality("guided", {}, 6, 200, 16), 0.8);
}

TEST(Guided, TriesTheNearestDonorFirstEvenFromOutsideTheSpace) {
  const Space space = grid(3, 8);
  const std::vector<Configuration> donors = {
      {{"unrelated", 1}}, {{"0", 100}, {"1", 3}, {"2", 5}, {"extra", 1}}, {{"0", 1}, {"1", 1}, {"2", 1}}};
  const auto strategy = make_strategy("guided", space, {0, donors});
  EXPECT_EQ(strategy->ask(), (Point{7, 2, 4}));
  EXPECT_EQ(strategy->ask(), (Point{0, 0, 0}));
}

TEST(Guided, FlipsEachSwitchOfTheBestDonor) {
  const Space space = grid(8, 2);
  const Point best(8, 0), other = {1, 1, 1, 0, 0, 0, 0, 0};
  const auto measure = [&](const Point& p) { return Observation{p, p == best ? 1.0 : 2.0}; };
  const auto strategy =
      make_strategy("guided", space, {0, {space.configuration(other), space.configuration(best)}});
  const auto points = points_of(search(*strategy, measure, 10));
  for (std::size_t i = 2; i < points.size(); ++i) EXPECT_EQ(std::ranges::count(points[i], 1U), 1) << i;
}

TEST(Guided, EscapesAMisleadingDonor) {
  const Space space = grid(4, 8);
  // The donor sits at the bottom of a shallow bowl, and the far corner holds a deeper one.
  const auto measure = [](const Point& p) {
    const double distance = p[0] + p[1] + p[2] + p[3];
    return Observation{p, std::min(2 + distance / 4, 1 + (28 - distance) / 4)};
  };
  const auto strategy = make_strategy("guided", space, {0, {space.configuration({0, 0, 0, 0})}});
  const auto points = points_of(search(*strategy, measure, 100));
  EXPECT_EQ(std::count(points.begin(), points.end(), Point{7, 7, 7, 7}), 1);
}

TEST(Guided, AvoidsWhatFailsAndWhatIsSlowToCompile) {
  const Space space = grid(6, 6);
  const auto troubled = [&](std::optional<double> time_factor, double compile_ms) {
    std::int64_t count = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      const auto measure = [&](const Point& p) {
        const double time_ms = 1 + (p[1] * 7 + p[2] * 5 + p[3] * p[4]) % 9;
        if (p[0] < 4) return Observation{p, time_ms, 500};
        ++count;
        return Observation{p, time_factor ? std::optional(*time_factor * time_ms) : std::nullopt, compile_ms};
      };
      search(*make_strategy("guided", space, {seed}), measure, 80);
    }
    return count;
  };
  const std::int64_t usual = troubled(1, 500);
  EXPECT_LT(troubled(1, 30000), usual * 2 / 3);
  EXPECT_LT(troubled(std::nullopt, 500), usual / 2);
}

}  // namespace
}  // namespace ocltune
