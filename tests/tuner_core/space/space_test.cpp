#include <gtest/gtest.h>

#include <map>

#include "tests/tuner_core/search/landscape.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/space/enumerator.hpp"
#include "tuner_core/space/sampler.hpp"

namespace ocltune {
namespace {

constexpr Effort kPlenty = 1'000'000;

std::int64_t number(const Value& value) { return std::get<std::int64_t>(value); }

// TILE is listed out of order, and must be a multiple of WIDTH.
Space tiles() {
  return {{{"TILE", {8, 2, 4}}, {"WIDTH", {1, 4, 8}}, {"TYPE", {"a", "b"}}},
          {{"divides", {"WIDTH", "TILE"}, [](auto v) { return number(v[1]) % number(v[0]) == 0; }}}};
}

std::vector<Point> all_points(const Space& space) {
  std::vector<Point> points;
  Enumerator enumerator(space);
  // Tiny limits show that it carries on where it paused.
  while (!enumerator.finished()) {
    if (auto point = enumerator.next(enumerator.effort() + 1)) points.push_back(*point);
  }
  return points;
}

TEST(Space, EnumeratesCountsAndLocatesTheSamePoints) {
  const Space space = tiles();
  const std::vector<Point> points = all_points(space);
  EXPECT_EQ(points.size(), 12);
  EXPECT_EQ(space.size().configurations, 12);
  EXPECT_TRUE(space.size().exact);
  for (const Point& point : points) EXPECT_EQ(space.locate(space.configuration(point)), point);
  for (const char* outside :
       {"TILE=2,WIDTH=4,TYPE=a", "TILE=3,WIDTH=1,TYPE=a", "TILE=2,WIDTH=1", "TILE=2,WIDTH=1,TYPE=a,MORE=1"}) {
    EXPECT_EQ(space.locate(parse_configuration(outside)), std::nullopt) << outside;
  }
}

TEST(Space, HasOnePointWithoutParametersAndNoneWithoutValues) {
  EXPECT_EQ(all_points({{}, {}}), std::vector<Point>(1));
  EXPECT_EQ(Space({}, {}).size().configurations, 1);
  for (const Space& space :
       {Space({{"A", {}}}, {}), Space({}, {{"never", {}, [](auto) { return false; }}})}) {
    Random random;
    EXPECT_TRUE(all_points(space).empty());
    EXPECT_EQ(space.size().configurations, 0);
    EXPECT_EQ(Sampler(space, random).sample(kPlenty), std::nullopt);
  }
}

TEST(Space, RefusesRepeatsAndUnknownNames) {
  EXPECT_THROW(Space({{"A", {1}}, {"A", {2}}}, {}), Error);
  EXPECT_THROW(Space({{"A", {1, 1}}}, {}), Error);
  EXPECT_THROW(Space({{"A", {1}}}, {{"", {"B"}, [](auto) { return true; }}}), Error);
}

TEST(Space, HoldsExactlyTheListedPointsAndCanBeRestricted) {
  const Space space = Space::of_points(tiles().parameters(), {{2, 0, 1}, {0, 2, 0}, {0, 1, 1}});
  EXPECT_EQ(all_points(space), (std::vector<Point>{{0, 1, 1}, {0, 2, 0}, {2, 0, 1}}));
  const Space part = space.restricted({"", {"TYPE"}, [](auto v) { return v[0] == Value("a"); }});
  EXPECT_EQ(all_points(part), (std::vector<Point>{{0, 2, 0}}));
  EXPECT_EQ(part.size().configurations, 1);
}

TEST(Space, EstimatesWhatIsTooLargeToCount) {
  const synthetic::Landscape landscape({{12}, 10, 20}, 0);
  const Space::Size size = landscape.space().size();
  EXPECT_FALSE(size.exact);
  EXPECT_NEAR(size.configurations, 2e11, 2e10);
}

TEST(Space, CountsIndependentParametersExactly) {
  const synthetic::Landscape landscape({{12}, 9, 100}, 0);
  const Space::Size size = Space(landscape.space().parameters(), {}).size();
  EXPECT_TRUE(size.exact);
  EXPECT_EQ(size.configurations, 1e12);
}

TEST(Sampler, DoesNotStarveSmallVariants) {
  const synthetic::Landscape landscape({{12, 7, 4}, 5, 2}, 0);
  Random random;
  Sampler sampler(landscape.space(), random);
  std::map<std::uint32_t, int> counts;
  for (int i = 0; i < 150; ++i) {
    const Point point = sampler.sample(kPlenty).value_or(Point{});
    ASSERT_TRUE(!point.empty() && landscape.space().contains(point));
    ++counts[point[0]];
  }
  for (std::uint32_t variant = 0; variant < 3; ++variant) EXPECT_GT(counts[variant], 25) << variant;
}

TEST(Sampler, NeighboursChangeWhatTheyMustAndNoMore) {
  const Space space = tiles();
  Random random;
  // From TILE=8, WIDTH=8: a smaller TILE drags WIDTH down with it.
  EXPECT_EQ(Sampler(space, random).neighbours({0, 2, 0}),
            (std::vector<Point>{{0, 0, 0}, {0, 1, 0}, {0, 2, 1}, {1, 0, 0}, {2, 1, 0}}));
}

TEST(Sampler, BringsAForeignConfigurationToTheNearestValidPoint) {
  const Space space = tiles();
  Random random;
  Sampler sampler(space, random);
  const auto nearest = [&](const char* text) {
    const auto point = sampler.nearest(parse_configuration(text));
    return point ? to_string(space.configuration(*point)) : "none";
  };
  EXPECT_EQ(nearest("TILE=64,WIDTH=5,TYPE=b,MORE=1"), "TILE=8,TYPE=b,WIDTH=4");
  EXPECT_EQ(nearest("TILE=2,WIDTH=4,TYPE=a"), "TILE=4,TYPE=a,WIDTH=4");
  EXPECT_EQ(nearest("MORE=1"), "none");
}

}  // namespace
}  // namespace ocltune
