// Spaces whose conditions are sparse or slow, and launch sizes.
#include <gmock/gmock.h>

#include "kernels/custom/custom.hpp"
#include "kernels/custom/launch.hpp"
#include "kernels/custom/source.hpp"
#include "kernels/custom/space/subspace.hpp"
#include "kernels/custom/t1/read.hpp"
#include "tests/kernels/custom/case.hpp"
#include "tuner_core/search/strategy.hpp"
#include "tuner_core/space/chance.hpp"

namespace ocltune::custom {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

std::unique_ptr<Target> target_of(const Case& kernel) { return make_target(describe(kernel.save(), "")); }

// -1 for an estimate.
double exact_size(const Case& kernel) {
  const Space::Size size = target_of(kernel)->space({}, {}).size();
  return size.exact ? size.configurations : -1;
}

std::string refusal_of_case(const Case& kernel) {
  try {
    describe(kernel.save(), "");
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(SparseSpace, IsCountedExactly) {
  EXPECT_EQ(exact_size(Case("divisors-of-4096")), 91);
  EXPECT_EQ(exact_size(Case("sparse-sum")), 455);
  Case product("divisors-of-4096");
  product.space("Conditions") = {{{"Expression", "GROUP * STEP == 4096"}}};
  EXPECT_EQ(exact_size(product), 13);
}

TEST(SparseSpace, EveryStrategyFindsAllOfIt) {
  const auto target = target_of(Case("divisors-of-20014"));
  const Space space = target->space({.limits = {.max_work_group_size = 4096}}, {});
  EXPECT_EQ(space.parameters()[0].values.size(), 2);
  for (const std::string& name : strategy_names()) {
    const auto strategy = make_strategy(name, space, {});
    int found = 0;
    for (; const auto point = strategy->ask(); ++found) strategy->tell({*point, 1.0 + found});
    EXPECT_EQ(found, 6) << name;
  }
}

TEST(SparseSpace, TooLargeToListIsStillSampled) {
  Case kernel("sparse-sum");
  kernel.space("Conditions/0/Expression") = "sum([P0, P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11]) >= 110";
  const auto target = target_of(kernel);
  const Space space = target->space({}, {});
  const Configuration found =
      space.configuration(make_strategy("guided", space, {})->ask().value_or(Point()));
  EXPECT_EQ(target->info().broken_rule(Precision::kNone, found), std::nullopt);
}

TEST(SparseSpace, IsRefusedIfNeitherListingNorSamplingFindsIt) {
  Case kernel("divisors-of-20014");
  // A long text counts as many steps, which brings the limits near without taking the time.
  kernel.space("Conditions") = {
      {{"Expression", "'" + std::string(50'000, 'x') + "' == '' or (GROUP + STEP) % 40028 == 0"}}};
  EXPECT_THAT(refusal_of_case(kernel), HasSubstr("reject nearly every combination"));
}

TEST(SlowExpression, IsRefusedByNameUnlessItRunsFewTimes) {
  Case condition("slow-expressions", "slowcond.json"), generator("slow-expressions", "slowgen.json");
  EXPECT_THAT(refusal_of_case(condition), AllOf(HasSubstr("range(50000)"), HasSubstr("limit of 20 million")));
  EXPECT_THAT(refusal_of_case(generator), AllOf(HasSubstr("DataSource"), HasSubstr("limit of 300 million")));
  condition.values() = "[0]";
  condition.space("TuningParameters/1/Values") = "[0, 1]";
  EXPECT_EQ(exact_size(condition), 1);
  generator.kernel("Arguments/0/Size") = 1024;
  EXPECT_EQ(refusal_of_case(generator), "accepted");
}

std::string random_expression(Random& random, int depth) {
  const auto pick = [&](const std::vector<std::string>& words) {
    return words[draw_below(random, words.size())];
  };
  if (depth == 0) return pick({"a", "b", "a", "b", "0", "1", "3", "-2", "0.1"});
  const std::string left = random_expression(random, depth - 1), right = random_expression(random, depth - 1);
  const std::string sign = pick({"+", "-", "*", "/", "//", "%", "**", "<", "<=", ">", ">=", "==", "!=", "and",
                                 "or", "if a else", "< b <", "or not"});
  if (draw_below(random, 5) > 0) return "(" + left + " " + sign + " " + right + ")";
  return pick({"sum", "min", "max", "math.prod"}) + "([" + left + ", " + right + "])";
}

TEST(Bounds, NeverRuleOutValuesForWhichAConditionHolds) {
  Random random;
  int ruled_out = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const Expression condition(random_expression(random, 1 + trial % 3), "", {{}, {"a", "b"}});
    const std::int64_t a = draw_below(random, 9) - std::int64_t{4},
                       b = draw_below(random, 9) - std::int64_t{4};
    const std::vector<Interval> ranges = {{a + 0.0, a + 2.0}, {b + 0.0, b + 1.0}};
    std::int64_t steps = 0;
    if (may_hold(condition, ranges, steps)) continue;
    ++ruled_out;
    for (std::int64_t i = 0; i < 6; ++i) {
      const Datum::List values = {Datum(a + i % 3), Datum(b + i / 3)};
      try {
        EXPECT_FALSE(condition.evaluate(std::span(values).first(condition.variables().size())).truth())
            << condition.text() << " near " << a << ", " << b;
      } catch (const Error&) {
        continue;
      }
    }
  }
  EXPECT_GT(ruled_out, 200);
}

TEST(ProblemSize, MayUseParameters) {
  Case kernel("problem-size-parameter");
  EXPECT_EQ(exact_size(kernel), 2);
  const auto work_items = [&] {
    const std::string file = kernel.save();
    return plan_launch(read_t1(read_text(file), file), {{"GROUPS", 4}}).global[0];
  };
  EXPECT_EQ(work_items(), 4 * 16);
  kernel.kernel("GlobalSize/X") = "32 * ProblemSize[0]";
  kernel.kernel("Arguments/0/Size") = "max(ProblemSize[0])";
  EXPECT_EQ(work_items(), 4 * 32);
  EXPECT_EQ(target_of(kernel)->default_problems({}).front().size[0], 8);
}

TEST(ProblemSize, ThatDiffersFromGlobalSizeIsNamedBesideIt) {
  Case kernel("same-name", "first.json");
  EXPECT_TRUE(target_of(kernel)->caveats({}, {}).empty());
  kernel.kernel("ProblemSize") = 65536;
  kernel.kernel("GlobalSize/X") = 1024;
  EXPECT_THAT(target_of(kernel)->caveats({}, {}), Contains(AllOf(HasSubstr("65536"), HasSubstr("1024"))));
  kernel.kernel("GlobalSize") = nullptr;
  EXPECT_TRUE(target_of(kernel)->caveats({}, {}).empty());
}

TEST(KernelSource, FollowsTheCodeAndItsIncludesAlone) {
  Case kernel("same-name", "first.json");
  const auto source = [&] { return target_of(kernel)->info().source; };
  EXPECT_NE(source(), target_of(Case("same-name", "second.json"))->info().source);
  kernel.write("first.cl", "#include \"a.h\"\nint f();\n");
  kernel.write("a.h", "#pragma once\nint a;\n");
  const std::string first = source();
  kernel.write("b.cl", "// Mine.\r\n#include \"b.h\"\r\n\r\n  int f();");
  kernel.write("b.h", "#pragma once\r\nint a;\r\n");
  kernel.kernel("KernelFile") = "b.cl";
  kernel.kernel("Arguments/0/Size") = 8192;
  kernel.values() = "[4]";
  EXPECT_EQ(source(), first);
  kernel.write("b.h", "#pragma once\nint b;\n");
  EXPECT_NE(source(), first);
}

}  // namespace
}  // namespace ocltune::custom
