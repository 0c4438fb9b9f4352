#include "kernels/custom/expression/expression.hpp"

#include <gmock/gmock.h>

namespace ocltune::custom {
namespace {

using testing::HasSubstr;

std::string show(const Datum& datum) {
  if (!datum.is_list()) return datum.describe();
  std::string text;
  for (const Datum& item : datum.list()) text += (text.empty() ? "" : " ") + show(item);
  return "[" + text + "]";
}

// The value with a = 6, or the message.
std::string result_of(const std::string& text) {
  try {
    const Expression expression(text, "Key", {{{"N", Datum(std::int64_t{10})}}, {"a"}});
    return show(expression.evaluate(Datum::List(expression.variables().size(), Datum(std::int64_t{6}))));
  } catch (const Error& error) {
    return error.what();
  }
}

using Cases = std::initializer_list<std::pair<const char*, const char*>>;

TEST(Expression, ComputesAsPythonDoes) {
  for (const auto& [text, value] : Cases{{"1 + 2 * 3 - a", "1"},
                                         {"7 / 2", "3.5"},
                                         {"6 / 3", "2.0"},
                                         {"-7 // 2", "-4"},
                                         {"-7 % 3", "2"},
                                         {"7 % -3", "-2"},
                                         {"7.5 // 2", "3.0"},
                                         {"32 % (8 * 8 / 16)", "0.0"},
                                         {"-2 ** 2", "-4"},
                                         {"2 ** 3 ** 2", "512"},
                                         {"2 ** -1", "0.5"},
                                         {"(-1) ** 10 ** 18", "1"},
                                         {"1 << 2 + 1 | 1", "9"},
                                         {"a & a - 1 == 0", "0"},
                                         {"~a ^ 1", "-8"},
                                         {"-9 >> 70", "-1"},
                                         {"0x1E+1_000", "1030"},
                                         {"1e-3", "0.001"},
                                         {"1 < a <= 6", "1"},
                                         {"3 > 2 > 2", "0"},
                                         {"not a == 5", "1"},
                                         {"0 or a and N", "10"},
                                         {"a == 6 or 1 // 0", "1"},
                                         {"1 // 0 if False else True + 1", "2"},
                                         {"a in (2, 6)", "1"},
                                         {"a not in [6.0]", "0"},
                                         {"'x' == \"x\" != 'y'", "1"},
                                         {"[4, 5][-1]", "5"},
                                         {"(a,)", "[6]"},
                                         {"1, 2,", "[1 2]"},
                                         {"[0] * 2 + list(range(5, 0, -2))", "[0 0 5 3 1]"},
                                         {"[2**i for i in range(0, 4)]", "[1 2 4 8]"},
                                         {"[a * j for a in [1, 2] for j in range(a + 1) if j]", "[1 2 4]"},
                                         {"sum(i for i in range(a))", "15"},
                                         {"max(a, N) - min([3, 2])", "8"},
                                         {"math.ceil(N / 4) + int(-1.5) + round(2.5)", "4"},
                                         {"sorted([3, 1.5, 2])", "[1.5 2 3]"},
                                         {"all([]) and not any([0]) and abs(-len([1]))", "1"},
                                         {"9007199254740993 > 9007199254740992", "1"}}) {
    EXPECT_EQ(result_of(text), value) << text;
  }
}

TEST(Expression, NamesThePlaceTheValuesAndTheCause) {
  EXPECT_EQ(result_of("N % (a - 6)"), "Key, column 3 of \"N % (a - 6)\", with a=6: division by zero");
  for (const auto& [text, cause] : Cases{{"2 ** 63", "overflow"},
                                         {"9223372036854775807 + 1", "overflow"},
                                         {"1 << 64", "overflow"},
                                         {"(-9223372036854775807 - 1) // -1", "overflow"},
                                         {"99999999999999999999", "overflow"},
                                         {"1e308 * 10", "overflow"},
                                         {"int(1e30)", "overflow"},
                                         {"1.0 / 0", "division by zero"},
                                         {"0 ** -1", "division by zero"},
                                         {"1 +", "column 4"},
                                         {"(1", "expected ')'"},
                                         {"", "expected a value"},
                                         {"a = 1", "column 3"},
                                         {"a && 1", "write 'and'"},
                                         {"b", "unknown name 'b'"},
                                         {"010", "start with 0"},
                                         {"[i for i in [1]] + [i]", "unknown name 'i'"},
                                         {"'a", "never closed"},
                                         {"'a\\", "backslash"},
                                         {"__import__('os').system('true')", "'__import__' is not supported"},
                                         {"[1][1]", "outside"},
                                         {"1 + 'a'", "expected a number"},
                                         {"range(1, 2, 0)", "step"},
                                         {"max([])", "no values"},
                                         {"2 × 3", "'×'"}}) {
    EXPECT_THAT(result_of(text), HasSubstr(cause)) << text;
  }
}

TEST(Expression, RefusesWhatWouldExhaustTimeMemoryOrStack) {
  std::string long_sum = "1", many_loops = "[1";
  for (int i = 0; i < 5000; ++i) {
    long_sum += "+1";
    many_loops += " for i in [1]";
  }
  for (const std::string& deep :
       {std::string(5000, '('), std::string(5000, '-'), long_sum, many_loops + "]"}) {
    EXPECT_THAT(result_of(deep), HasSubstr("nested more than"));
  }
  EXPECT_THAT(result_of("range(10**18)"), HasSubstr("100000 values"));
  EXPECT_THAT(result_of("[1] * 10**18"), HasSubstr("100000 values"));
  EXPECT_THAT(result_of("[1 for i in range(99999) for j in range(99999) if 0]"), HasSubstr("steps"));
}

}  // namespace
}  // namespace ocltune::custom
