#include "kernels/harness/harness.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <map>

#include "kernels/harness/routine.hpp"
#include "kernels/harness/winner_checks.hpp"
#include "kernels/reference/formula.hpp"
#include "tests/kernels/harness/naive_backend.hpp"
#include "tests/support/pocl.hpp"

namespace ocltune::kernels {
namespace {

using blas::Kernel;
using testing::HasSubstr;
using Buffers = NaiveBackend::Buffers;

Harness& harness_for(Precision precision) {
  static auto& harnesses = *new std::map<Precision, Harness>;
  return harnesses.try_emplace(precision, test::pocl_session(), precision).first->second;
}

Case gemm_case(Precision precision = Precision::kSingle, Shape size = {20, 10, 64}) {
  return {call_for(Kernel::kGemm, precision, {.size = size})};
}

// What the harness says of a backend, or "passed".
std::string verdict(Backend& backend, const Case& test) {
  try {
    harness_for(test.call.precision).check(backend, test);
    return "passed";
  } catch (const CandidateFailure& failure) {
    EXPECT_EQ(failure.outcome(), Outcome::kWrongResult);
    return failure.what();
  }
}

std::string verdict(const Case& test, const std::function<void(Buffers&)>& spoil) {
  NaiveBackend backend(test::pocl_session());
  backend.spoil = [&](const blas::Call&, Buffers& buffers) { spoil(buffers); };
  return verdict(backend, test);
}

class EveryPrecision : public testing::TestWithParam<Precision> {};
INSTANTIATE_TEST_SUITE_P(Harness, EveryPrecision, testing::ValuesIn(kBlasPrecisions),
                         [](const auto& each) { return to_string(each.param); });

TEST_P(EveryPrecision, AgreesWithTheDefinitionOfEveryRoutine) {
  NaiveBackend backend(test::pocl_session());
  for (const Kernel kernel : blas::kKernels) {
    if (kernel == Kernel::kGemmDirect || !has_formula(kernel)) continue;
    for (const blas::Call& form : check_forms(kernel, GetParam())) {
      for (const Case& test : winner_checks(form, {{{4}, {4}, {4}}})) {
        if (test.call.m * test.call.n * test.call.k > 110000) continue;
        ASSERT_EQ(verdict(backend, test), "passed") << static_cast<int>(kernel);
      }
    }
  }
}

TEST_P(EveryPrecision, NamesOneWrongElement) {
  double right = 0;
  const std::string said = verdict(gemm_case(GetParam()), [&](Buffers& buffers) {
    right = buffers[kC][7 * 20 + 13].real();
    buffers[kC][7 * 20 + 13] += 1;
  });
  EXPECT_THAT(said, HasSubstr("at 20x10x64: element (13, 7): expected " + number_text(right)));
  EXPECT_THAT(said, HasSubstr("actual " + number_text(right + 1)));
}

TEST_P(EveryPrecision, CatchesAFractionThatTruncatesToTheRightInteger) {
  Case test = gemm_case(GetParam(), {20, 10, 1});
  EXPECT_THAT(
      verdict(test, [](Buffers& buffers) { buffers[kC][3] += std::copysign(0.5, buffers[kC][3].real()); }),
      HasSubstr("element (3, 0)"));
}

TEST_P(EveryPrecision, CatchesLostAccuracy) {
  Case test = gemm_case(GetParam());
  test.real_valued = true;
  // As TF32 does to fp32, fp32 to fp64 and bfloat16 to fp16.
  const int kept_bits = needs_fp64(GetParam()) ? 24 : GetParam() == Precision::kHalf ? 8 : 11;
  NaiveBackend backend(test::pocl_session());
  backend.distort_input = [kept_bits](double number) {
    int exponent = 0;
    return std::ldexp(std::nearbyint(std::ldexp(std::frexp(number, &exponent), kept_bits)),
                      exponent - kept_bits);
  };
  EXPECT_THAT(verdict(backend, test), HasSubstr("within"));
}

TEST(Harness, CatchesARoutineThatWritesNothing) {
  struct Idle : Backend {
    using Backend::Backend;
    void enqueue(const blas::Call& /*call*/) override {}
  } idle(test::pocl_session());
  ASSERT_EQ(verdict(gemm_case(), [](Buffers&) {}), "passed");
  EXPECT_THAT(verdict(idle, gemm_case()), testing::ContainsRegex("element \\(0, 0\\): .*nan"));
}

TEST(Harness, CatchesSwappedElementsAndErrorsThatCancel) {
  EXPECT_NE(verdict(gemm_case(), [](Buffers& buffers) { std::swap(buffers[kC][1], buffers[kC][2]); }),
            "passed");
  EXPECT_NE(verdict(gemm_case(),
                    [](Buffers& buffers) {
                      buffers[kC][1] += 1;
                      buffers[kC][2] -= 1;
                    }),
            "passed");
}

TEST(Harness, CatchesAChangedInput) {
  EXPECT_THAT(verdict(gemm_case(), [](Buffers& buffers) { buffers[kB][77] += 1; }),
              HasSubstr("element 77 of the buffer of input B"));
}

TEST(Harness, CatchesWritesToPadding) {
  Case test = gemm_case();
  test.call.c = {.offset = 3, .stride = 22};
  EXPECT_THAT(verdict(test, [](Buffers& buffers) { buffers[kC][2] = 0; }),
              HasSubstr("element 2 of the buffer of the output"));
  EXPECT_THAT(verdict(test, [](Buffers& buffers) { buffers[kC][46] += 1; }), HasSubstr("element 46 of"));
}

TEST(Harness, CatchesWritesOutsideABuffer) {
  struct Stray : NaiveBackend {
    using NaiveBackend::NaiveBackend;
    void enqueue(const blas::Call& call) override {
      NaiveBackend::enqueue(call);
      cl_mem whole = nullptr;
      clGetMemObjectInfo(call.c.buffer, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &whole, nullptr);
      const float zero = 0;
      clEnqueueWriteBuffer(session().queue, whole, CL_TRUE, GuardedBuffer::kGuardBytes + element * 4, 4,
                           &zero, 0, nullptr, nullptr);
    }
    std::ptrdiff_t element = 0;
  } stray(test::pocl_session());
  stray.element = 201;
  EXPECT_THAT(verdict(stray, gemm_case()), HasSubstr("wrote byte 5 past the end of the output"));
  stray.element = -1;
  EXPECT_THAT(verdict(stray, gemm_case()), HasSubstr("before the start of the output"));
}

TEST(Harness, NamesElementsInTheRoutinesOwnTerms) {
  Case row_major{
      call_for(Kernel::kGemm, Precision::kSingle, {.size = {20, 10, 4}, .layout = Layout::kRowMajor})};
  EXPECT_THAT(verdict(row_major, [](Buffers& buffers) { buffers[kC][13] += 1; }),
              HasSubstr("element (1, 3)"));
  Case backwards{call_for(Kernel::kAxpy, Precision::kSingle, plain_problem(Kernel::kAxpy, 100000))};
  backwards.call.c.stride = -1;
  EXPECT_THAT(verdict(backwards, [](Buffers& buffers) { buffers[kC][99990] += 1; }),
              HasSubstr("incc=-1: element 9:"));
}

TEST(Reference, KeepsLongHalfSumsExactAndInformative) {
  for (const Case& test :
       {gemm_case(Precision::kHalf, {256, 1, 65536}),
        Case{call_for(Kernel::kDot, Precision::kHalf, plain_problem(Kernel::kDot, 1 << 26))}}) {
    const Reference reference(test);
    double largest = 0;
    for (const auto& element : reference.expected(0, 0, region_of(test.call, kC).length)) {
      largest = std::max(largest, std::abs(element.value));
    }
    EXPECT_LT(largest, 2048);
    EXPECT_GT(largest, 0);
  }
}

TEST(WinnerChecks, SurroundEveryTileInEachDimension) {
  const blas::Call form = check_forms(Kernel::kGemm, Precision::kSingle).front();
  std::vector<std::array<std::size_t, 3>> shapes;
  for (const Case& test : winner_checks(form, {{{128}, {64}, {32}}})) {
    const blas::Call call = test.call.layout == Layout::kRowMajor ? mirrored(test.call) : test.call;
    shapes.push_back({call.m, call.n, call.k});
  }
  using Size = std::array<std::size_t, 3>;
  EXPECT_THAT(shapes, testing::IsSupersetOf({Size{128, 64, 32}, Size{127, 64, 32}, Size{257, 64, 32},
                                             Size{128, 129, 32}, Size{128, 64, 31}, Size{128, 64, 64},
                                             Size{10, 500, 64}}));
}

}  // namespace
}  // namespace ocltune::kernels
