#include "kernels/clblast/families.hpp"

#include <gmock/gmock.h>

#include "db/validation.hpp"

namespace ocltune::kernels::clblast {
namespace {

using testing::HasSubstr;

std::string flaw(const std::string& name, const std::string& changes) {
  const KernelInfo& info = family(name).info;
  Configuration configuration = info.safe_default(Precision::kSingle);
  for (const auto& [parameter, value] : parse_configuration(changes)) configuration.set(parameter, value);
  return db::flaw_in_parameters(&info, Precision::kSingle, configuration);
}

TEST(Families, SafeDefaultsFitASmallDevice) {
  const Device small{.limits = {.max_work_group_size = 64,
                                .max_work_item_sizes = {64, 64, 64},
                                .local_memory_bytes = 16384}};
  ASSERT_EQ(families().size(), 16);
  for (const TunerFamily& each : families()) {
    for (const Precision precision : kBlasPrecisions) {
      EXPECT_EQ(db::flaw_on_device(&each.info, precision, each.info.safe_default(precision), small), "")
          << each.info.name;
    }
  }
}

// The counts are those that CLBlast's own tuner prints.
TEST(Families, RulesReproduceUpstreamsStages) {
  const std::map<std::string, double> counts = {
      {"xgemm_1", 578}, {"xgemm_2", 120800}, {"xgemm_11", 407}, {"xgemm_12", 16566}};
  for (UpstreamStage stage : family("xgemm").upstream.stages) {
    std::erase_if(stage.constraints,
                  [](const Constraint& rule) { return rule.description.starts_with(kKnownDefect); });
    // Choosing the parameters in this order lets the rules prune early.
    const std::string order = "GEMMK MDIMC MDIMA VWM MWG NDIMC NDIMB VWN NWG KWG KWI KREG SA SB STRM STRN";
    std::sort(stage.parameters.begin(), stage.parameters.end(),
              [&](const Parameter& left, const Parameter& right) {
                return order.find(left.name) < order.find(right.name);
              });
    EXPECT_EQ(Space(stage.parameters, stage.constraints).size(100'000'000).configurations,
              counts.at(stage.name))
        << stage.name;
  }
}

TEST(Families, NameWhatIsWrong) {
  EXPECT_THAT(flaw("xgemm", "GEMMK=1,KWG=1,KWI=1,MWG=16"), HasSubstr("known to give wrong results"));
  EXPECT_EQ(flaw("xgemm", "GEMMK=1,KWG=1,KWI=1"), "");
  EXPECT_THAT(flaw("xgemv_fast", "WPT2=2"), HasSubstr("known to give wrong results"));
  EXPECT_EQ(flaw("xgemm", "MDIMC=0"), "MDIMC must be from 1 to 32768");
  EXPECT_EQ(flaw("xgemm", "VWM=8"), "MDIMC*VWM must divide MWG");
  EXPECT_EQ(flaw("xdot", "WGS1=48"), "WGS1 must be a power of two");
  EXPECT_THAT(flaw("xaxpy", "VW=wide"), HasSubstr("must be an integer"));
  EXPECT_THAT(flaw("xaxpy", "EXTRA=1"), HasSubstr("has a parameter that xaxpy does not"));
}

}  // namespace
}  // namespace ocltune::kernels::clblast
