#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace ocltune::test {
namespace {

using Json = nlohmann::json;

void expect_only_right_candidates(std::vector<std::string> arguments) {
  arguments.insert(arguments.end(), {"--max-evals", "2", "--timeout", "2m", "--json"});
  const Finished tuned = run_ocltune(arguments, {.folder = source_path("examples")});
  ASSERT_EQ(tuned.exit_code, 0) << tuned.err;
  EXPECT_EQ(Json::parse(tuned.out)["runs"][0]["outcomes"]["ok"], 2);
  EXPECT_THAT(tuned.err, testing::Not(testing::HasSubstr("agreement")));
}

TEST(Examples, ConvolutionMatchesItsReferenceKernel) {
  expect_only_right_candidates({"tune", "--spec", "convolution/convolution.json", "--reference",
                                "convolution/reference.cl:convolve_plainly"});
}

TEST(Examples, ReductionGivesTheKnownSum) {
  expect_only_right_candidates({"tune", "--spec", "reduction/reduction.json"});
}

TEST(Examples, AProgramTunesThroughTheLibrary) {
  const Finished tuned = run({OCLTUNE_TUNE_SCALE});
  EXPECT_EQ(tuned.exit_code, 0) << tuned.err;
  EXPECT_THAT(tuned.out, testing::HasSubstr("winner GROUP="));
}

}  // namespace
}  // namespace ocltune::test
