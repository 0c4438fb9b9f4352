// The routines that are checked on the host: their GPU variants, their plans within small limits, and whether
// the checks can fail.
#include <gmock/gmock.h>

#include "kernels/blas/families/starting_points.hpp"
#include "kernels/builtin/backend.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/harness/harness.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/reference/formula.hpp"
#include "tests/kernels/builtin/planned_backend.hpp"
#include "tests/kernels/builtin/samples.hpp"
#include "tests/support/files.hpp"
#include "tests/support/pocl.hpp"

namespace ocltune::kernels::builtin {
namespace {

using blas::Kernel;
using testing::HasSubstr;

// The library on PoCL with its own choices, after `change` has had its way with the call.
class ChangedCall : public Backend {
 public:
  explicit ChangedCall(std::function<void(blas::Call&)> change)
      : Backend(test::pocl_session()), change_(std::move(change)) {
    blas::set_cache_directory("");
  }

  void enqueue(const blas::Call& call) override {
    blas::Call changed = call;
    change_(changed);
    blas::enqueue(changed, session().queue);
  }

 private:
  std::function<void(blas::Call&)> change_;
};

std::string verdict_on(Backend& backend, const blas::Call& call) {
  static auto& harness = *new Harness(test::pocl_session(), Precision::kSingle);
  static std::uint32_t seed = 1;
  try {
    harness.check(backend, {call, ++seed});
    return "passed";
  } catch (const CandidateFailure& failure) {
    return failure.what();
  }
}

std::string verdict_on(Kernel kernel, const std::function<void(blas::Call&)>& change) {
  Problem problem = plain_problem(kernel, 24);
  problem.batch = 3;
  ChangedCall backend(change);
  return verdict_on(backend, call_for(kernel, Precision::kSingle, problem));
}

TEST(HostChecks, CatchWhatARoutineMustNotDo) {
  EXPECT_EQ(verdict_on(Kernel::kSyrk, [](blas::Call&) {}), "passed");
  EXPECT_THAT(verdict_on(Kernel::kSyrk, [](blas::Call& call) { --call.n; }),
              HasSubstr("c, element (23, 23): expected"));
  EXPECT_THAT(verdict_on(Kernel::kSyrk, [](blas::Call& call) { call.beta = 1; }), HasSubstr("nan"));
  const auto as_whole_product = [](blas::Call& call) {
    call = {.trans_b = blas::Transpose::kYes,
            .m = call.m,
            .n = call.m,
            .k = call.n,
            .a = call.a,
            .b = call.a,
            .c = call.c};
  };
  EXPECT_THAT(verdict_on(Kernel::kSyrk, as_whole_product),
              HasSubstr("element 24 of the buffer of c must not change"));
  EXPECT_THAT(verdict_on(Kernel::kSymv, [](blas::Call& call) { call.uplo = blas::Triangle::kUpper; }),
              HasSubstr("nan"));
  EXPECT_THAT(verdict_on(Kernel::kTrsm, [](blas::Call& call) { call.diag = blas::Diagonal::kUnit; }),
              HasSubstr("b, element"));
  EXPECT_THAT(verdict_on(Kernel::kSwap, [](blas::Call& call) { call.kernel = Kernel::kVectorCopy; }),
              HasSubstr("x, element"));
  EXPECT_THAT(verdict_on(Kernel::kVectorCopy, [](blas::Call& call) { call.kernel = Kernel::kSwap; }),
              HasSubstr("the buffer of x must not change"));
  EXPECT_THAT(verdict_on(Kernel::kAmax, [](blas::Call& call) { call.kernel = Kernel::kAmin; }),
              HasSubstr("result, element 0"));
  EXPECT_THAT(verdict_on(Kernel::kGemmStridedBatched, [](blas::Call& call) { --call.batch; }),
              HasSubstr("c of member 2"));
}

TEST(HostChecked, RoutinesAreCutUpIfTheirScratchMemoryWouldNotFit) {
  const Session& session = test::pocl_session();
  PlannedBackend backend(
      session,
      [&](const blas::Call& call) { return blas::default_parameters(call, traits_of(session.device)); },
      16384);
  for (const auto& [kernel, problem] :
       {std::pair{Kernel::kSymm, Problem{.size = {101, 7}}},
        {Kernel::kSymm, Problem{.size = {7, 101}, .call_class = "right upper"}},
        {Kernel::kConvgemm, Problem{.size = {20, 19, 2}, .batch = 2}},
        {Kernel::kConvgemm, Problem{.size = {7, 6, 2}, .batch = 7}}}) {
    EXPECT_EQ(verdict_on(backend, call_for(kernel, Precision::kSingle, problem)), "passed");
    EXPECT_GT(backend.launches, 4U);
  }
}

class GpuVariant : public testing::TestWithParam<Kernel> {};

std::vector<Kernel> kernels_for_gpu_variants() {
  // One for each .cl file, unless the slow suite is wanted.
  if (!test::slow_tests_wanted()) {
    return {Kernel::kRot,  Kernel::kAmax, Kernel::kHemv,   Kernel::kTbsv,       Kernel::kSpr2,
            Kernel::kTrsm, Kernel::kSyrk, Kernel::kCol2im, Kernel::kGemmBatched};
  }
  std::vector<Kernel> all(blas::kKernels.begin(), blas::kKernels.end());
  std::erase_if(all, has_formula);
  return all;
}
INSTANTIATE_TEST_SUITE_P(Builtin, GpuVariant, testing::ValuesIn(kernels_for_gpu_variants()),
                         [](const auto& each) { return blas::name_of(each.param); });

TEST_P(GpuVariant, PassesAWinnersChecksOnPocl) {
  const Kernel kernel = GetParam();
  const blas::DeviceTraits gpu{"GPU", "Acme", "", "Unknown", 16, 256, 32768};
  const Precision precision = precision_in_turn(kernel, 1);
  const blas::Call call = call_for(kernel, precision, plain_problem(kernel, 64));
  Harness harness(test::pocl_session(), precision);
  BlasBackend backend(test::pocl_session(), kernel, precision);
  for (const Case& test : backend.build_checks(to_configuration(blas::default_parameters(call, gpu)), 0))
    ASSERT_NO_THROW(harness.check(backend, test));
}

}  // namespace
}  // namespace ocltune::kernels::builtin
