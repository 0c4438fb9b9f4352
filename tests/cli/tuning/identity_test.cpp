#include "tests/cli/tuning/fixture.hpp"

namespace ocltune::test {
namespace {

using Identity = TuningFixture;

TEST_F(Identity, ALinuxUpdateKeepsResultsAndAnLlvmUpdateMeasuresAgain) {
  const auto reused_on = [this](const std::string& versions) {
    setting_.environment["M_NAME"] = "AMD Radeon Graphics (radeonsi, raphael, " + versions + ")";
    const nlohmann::json result = tune({"--max-evals", "1", "--jobs", "1"});
    EXPECT_EQ(result["device"], "AMD Radeon Graphics (raphael)");
    return result["reused"].get<int>();
  };
  setting_ = posing_as({}, setting_);
  EXPECT_EQ(reused_on("LLVM 19.1.1, DRM 3.59, 6.8.0-45"), 0);
  EXPECT_GT(reused_on("LLVM 19.1.1, DRM 3.60, 6.8.0-47"), 0);
  EXPECT_EQ(reused_on("LLVM 20.1.2, DRM 3.60, 6.8.0-47"), 0);
}

}  // namespace
}  // namespace ocltune::test
