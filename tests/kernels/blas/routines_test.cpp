// What BLAS promises beyond exact integers, which a winner's checks cover: special values, accuracy and
// errors.
#include <gmock/gmock.h>

#include <cfloat>
#include <cmath>
#include <random>

#include "ocltune/blas.h"
#include "ocltune/blas.hpp"
#include "tests/kernels/blas/device_vector.hpp"

namespace ocltune::blas {
namespace {

using ::testing::ElementsAre;
using ::testing::FloatEq;
using ::testing::HasSubstr;
using ::testing::IsNan;

class Routines : public testing::Test {
 protected:
  using Numbers = DeviceVector<float>;
  static constexpr Layout kLayout = Layout::kColumnMajor;

  cl_uint index_of_largest(const std::vector<float>& values, std::ptrdiff_t increment = 1) const {
    const Numbers x(values);
    const DeviceVector<cl_uint> index({77});
    iamax<float>(values.size(), x.with_stride(increment), {index.get()}, queue_);
    return index.read().front();
  }

  template <typename Action>
  static std::string refusal_of(const Action& action) {
    try {
      action();
    } catch (const Error& error) {
      return error.what();
    }
    return "no error";
  }

  cl_command_queue queue_ = test::pocl_session().queue;
};

TEST_F(Routines, IamaxTakesTheFirstOfTiesAndTheFirstNan) {
  std::vector<float> values(100000, 1);
  EXPECT_EQ(index_of_largest(values), 0U);
  values[70001] = -5;
  values[99999] = values[70002] = 5;
  EXPECT_EQ(index_of_largest(values), 70001U);
  EXPECT_EQ(index_of_largest(values, -1), 0U);
  values[3] = INFINITY;
  values[90000] = values[80000] = NAN;
  EXPECT_EQ(index_of_largest(values), 80000U);
}

TEST_F(Routines, NanReachesOnlyTheResultsThatDependOnIt) {
  constexpr std::size_t kOrder = 300, kSpoiled = 141;
  std::vector<float> triangle(kOrder * kOrder, NAN), start(kOrder, 0);
  for (std::size_t j = 0; j < kOrder; ++j) std::fill_n(&triangle[j * kOrder + j], kOrder - j, 1);
  start[kSpoiled] = NAN;
  const Numbers a(triangle);
  for (const Kernel kernel : {Kernel::kTrmv, Kernel::kTrsv, Kernel::kTrmm, Kernel::kTrsm}) {
    const Numbers x(start);
    const bool is_vector = kernel == Kernel::kTrmv || kernel == Kernel::kTrsv;
    enqueue({.kernel = kernel,
             .m = kOrder,
             .a = a.with_stride(kOrder),
             .c = x.with_stride(is_vector ? 1 : kOrder)},
            queue_);
    const std::vector<float> result = x.read();
    for (std::size_t i = 0; i < kOrder; ++i)
      ASSERT_EQ(std::isnan(result[i]), i >= kSpoiled)
          << "kernel " << static_cast<int>(kernel) << ", row " << i;
  }
}

TEST_F(Routines, RotgNeitherOverflowsNorUnderflows) {
  for (const float scale : {1.0F, 0x1p100F, 0x1p-100F}) {
    const Numbers numbers({3 * scale, 4 * scale, 0, 0});
    ASSERT_EQ(ocltune_srotg(numbers.get(), 0, numbers.get(), 1, numbers.get(), 2, numbers.get(), 3, queue_, 0,
                            nullptr, nullptr),
              0);
    EXPECT_THAT(numbers.read(),
                ElementsAre(FloatEq(5 * scale), FloatEq(1 / 0.6F), FloatEq(0.6F), FloatEq(0.8F)));
  }
}

TEST_F(Routines, RotmgFindsTheRotationThatRotmClearsWith) {
  for (const float weight : {0.5F, 40.0F, 1e-10F, 1e10F}) {
    const Numbers inputs({weight, 2, 3, 4}), param({0, 0, 0, 0, 0}), pair({3, 4});
    rotmg<float>({inputs.get(), 0}, {inputs.get(), 1}, {inputs.get(), 2}, {inputs.get(), 3}, {param.get()},
                 queue_);
    rotm<float>(1, {pair.get(), 0}, {pair.get(), 1}, {param.get()}, queue_);
    const std::vector<float> after = inputs.read(), turned = pair.read();
    EXPECT_NEAR(turned[0] / after[2], 1, 1e-6);
    EXPECT_NEAR(std::sqrt(after[1]) * turned[1], 0, 1e-6 * std::sqrt(after[0]) * turned[0]);
    EXPECT_NEAR(after[0] * after[2] * after[2] / (weight * 9 + 2 * 16), 1, 1e-6);
  }
}

// The largest residual of T X = B, relative to the terms that make it up.
double backward_error(const std::vector<float>& t, const std::vector<float>& x, const std::vector<float>& b,
                      std::size_t order) {
  double worst = 0;
  for (std::size_t at = 0; at < b.size(); ++at) {
    const std::size_t i = at % order;
    double residual = b[at], scale = std::abs(b[at]);
    for (std::size_t p = 0; p <= i; ++p) {
      const double term = static_cast<double>(t[p * order + i]) * x[at - i + p];
      residual -= term;
      scale += std::abs(term);
    }
    worst = std::isfinite(scale) ? std::max(worst, std::abs(residual) / scale) : INFINITY;
  }
  return worst;
}

// A random triangle's condition grows exponentially with its order. Since B = T X for a modest X, a solver
// that inverts blocks loses every digit of the residual here.
TEST_F(Routines, SolvesAreAsStableAsSubstitution) {
  constexpr std::size_t kOrder = 100, kRightSides = 9;
  std::mt19937 random(1);
  const auto draw = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
  for (const float diagonal : {20.0F, 0.4F}) {
    std::vector<float> t(kOrder * kOrder), b(kOrder * kRightSides);
    for (std::size_t at = 0; at < t.size(); ++at) t[at] = at % (kOrder + 1) == 0 ? diagonal : draw();
    for (std::size_t at = 0; at < b.size(); ++at) {
      const float unknown = draw();
      for (std::size_t p = at % kOrder, i = p; i < kOrder; ++i) b[at - p + i] += t[p * kOrder + i] * unknown;
    }
    std::vector<float> plain = b;
    for (std::size_t at = 0; at < b.size(); ++at) {
      const std::size_t i = at % kOrder;
      for (std::size_t p = 0; p < i; ++p) plain[at] -= t[p * kOrder + i] * plain[at - i + p];
      plain[at] /= diagonal;
    }
    const double allowed = 4 * backward_error(t, plain, b, kOrder);
    ASSERT_LT(allowed, 100 * FLT_EPSILON);

    const Numbers a(t), whole(b), by_columns(b);
    trsm<float>(kLayout, Side::kLeft, Triangle::kLower, Transpose::kNo, Diagonal::kNonUnit, kOrder,
                kRightSides, 1, a.with_stride(kOrder), whole.with_stride(kOrder), queue_);
    for (std::size_t j = 0; j < kRightSides; ++j) {
      trsv<float>(kLayout, Triangle::kLower, Transpose::kNo, Diagonal::kNonUnit, kOrder,
                  a.with_stride(kOrder), by_columns.with_stride(1, j * kOrder), queue_);
    }
    EXPECT_LE(backward_error(t, whole.read(), b, kOrder), allowed) << diagonal;
    EXPECT_LE(backward_error(t, by_columns.read(), b, kOrder), allowed) << diagonal;
  }
}

TEST_F(Routines, AListGivesEachMemberItsScalarsAndPlaces) {
  const Numbers a({2, NAN, 3}), b({10, 100}), c({1, 1, NAN});
  const std::array<ocltune_batch_item, 3> items = {
      {{{1, 0}, {0, 0}, 0, 1, 2}, {{0, 0}, {7, 0}, 1, 0, 0}, {{2, 0}, {1, 0}, 2, 0, 1}}};
  ASSERT_EQ(ocltune_sgemm_batched(OCLTUNE_ROW_MAJOR, OCLTUNE_NO_TRANS, OCLTUNE_NO_TRANS, 1, 1, 1, a.get(), 0,
                                  1, b.get(), 0, 1, c.get(), 0, 1, items.data(), items.size(), queue_, 0,
                                  nullptr, nullptr),
            0);
  EXPECT_THAT(c.read(), ElementsAre(7, 61, 200));
}

TEST_F(Routines, AnImageUnfoldsAsTheManualShows) {
  const Numbers image({1, 2, 3, 4, 5, 6}), columns(std::vector<float>(8));
  const ocltune_window window = {2, 2, 0, 0, 1, 1, 1, 1, 0};
  ASSERT_EQ(ocltune_sim2col(2, 3, 1, &window, image.get(), 0, columns.get(), 0, queue_, 0, nullptr, nullptr),
            0);
  EXPECT_THAT(columns.read(), ElementsAre(1, 2, 2, 3, 4, 5, 5, 6));
}

TEST_F(Routines, ManyLaunchesKeepTheirOrderOnAnOutOfOrderQueue) {
  constexpr std::size_t kOrder = 200;
  const Session& session = test::pocl_session();
  const OwnedQueue unordered(clCreateCommandQueue(session.context, session.device_id,
                                                  CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, nullptr));
  const Numbers a(std::vector<float>(kOrder * kOrder, 1)), b(std::vector<float>(kOrder * 3, 1));
  cl_event multiplied = nullptr, solved = nullptr;
  trmm<float>(kLayout, Side::kLeft, Triangle::kLower, Transpose::kNo, Diagonal::kUnit, kOrder, 3, 2,
              a.with_stride(kOrder), b.with_stride(kOrder), {unordered.get(), &multiplied});
  Launch after(unordered.get(), &solved);
  after.wait_for = {multiplied};
  trsm<float>(kLayout, Side::kLeft, Triangle::kLower, Transpose::kNo, Diagonal::kUnit, kOrder, 3, 2,
              a.with_stride(kOrder), b.with_stride(kOrder), after);
  const OwnedEvent first(multiplied), second(solved);
  ASSERT_EQ(clWaitForEvents(1, &solved), CL_SUCCESS);
  EXPECT_THAT(b.read(), testing::Each(4));
}

TEST_F(Routines, ABadArgumentIsNamedAndNothingRuns) {
  const Numbers memory(std::vector<float>(64, NAN));
  const Operand four = memory.with_stride(4), plain = memory.with_stride(1);
  const std::vector<std::pair<Call, const char*>> refusals = {
      {{.kernel = Kernel::kTrsm, .m = 2, .n = 5, .a = four, .c = four, .side = Side::kRight},
       "leading dimension of a is 4"},
      {{.kernel = Kernel::kGbmv, .m = 4, .n = 4, .k = 2, .a = four, .b = plain, .c = plain, .ku = 2},
       "at least 5"},
      {{.kernel = Kernel::kSpmv, .m = 11, .a = plain, .b = plain, .c = plain}, "the buffer of ap holds 64"},
      {{.kernel = Kernel::kSbmv, .n = SIZE_MAX}, "k is negative"},
      {{.kernel = Kernel::kSwap, .a = memory.with_stride(0), .c = plain},
       "the increment of x must not be zero"},
      {{.kernel = Kernel::kHemv}, "xhemv has no precision 32"},
      {{.kernel = Kernel::kHerk, .precision = Precision::kComplexSingle, .trans_a = Transpose::kYes},
       "trans must be"},
      {{.kernel = Kernel::kSyrk, .precision = Precision::kComplexSingle, .trans_a = Transpose::kConjugate},
       "trans must not"},
      {{.kernel = Kernel::kHer, .precision = Precision::kComplexSingle, .alpha = {1, 1}},
       "alpha must be real"},
      {{.kernel = Kernel::kGemmStridedBatched, .a = plain, .b = plain, .c = plain, .batch = 2},
       "batch stride of c"},
      {{.kernel = Kernel::kGemmStridedBatched, .a = {memory.get(), 0, 1, SIZE_MAX / 2 + 1}, .batch = 3},
       "the buffer of a"},
      {{.kernel = Kernel::kAxpyBatched, .a = plain, .c = plain, .items = {{.c_offset = 64}}},
       "the buffer of y"},
      {{.kernel = Kernel::kGemmStridedBatched,
        .m = 2,
        .n = 2,
        .a = four,
        .b = four,
        .c = {memory.get(), 0, 4, 2},
        .batch = 3},
       "batch stride of c"},
      {{.kernel = Kernel::kAxpyBatched, .batch = 2}, "items must have"},
      {{.kernel = Kernel::kIm2col, .window = {.height = 2}}, "larger than the padded image"},
      {{.kernel = Kernel::kConvgemm, .window = {.stride_w = 0}}, "must not be zero"}};
  for (const auto& refusal : refusals)
    EXPECT_THAT(refusal_of([&] { enqueue(refusal.first, queue_); }), HasSubstr(refusal.second));
  EXPECT_THAT(refusal_of([&] { choice_for(refusals.back().first, queue_); }), HasSubstr("must not be zero"));
  EXPECT_EQ(ocltune_ssyr(OCLTUNE_COL_MAJOR, OCLTUNE_UNIT, 1, 1, memory.get(), 0, 1, memory.get(), 1, 1,
                         queue_, 0, nullptr, nullptr),
            OCLTUNE_INVALID_ARGUMENT);
  EXPECT_THAT(ocltune_last_error(), HasSubstr("uplo must be"));
  EXPECT_THAT(memory.read(), testing::Each(IsNan()));
}

}  // namespace
}  // namespace ocltune::blas
