#include <gmock/gmock.h>

#include <cmath>
#include <thread>

#include "kernels/blas/families/gemm/gemm_variant.hpp"
#include "kernels/blas/families/starting_points.hpp"
#include "kernels/blas/runtime/scratch_pool.hpp"
#include "ocltune/blas.h"
#include "ocltune/blas.hpp"
#include "tests/kernels/blas/device_vector.hpp"

namespace ocltune::blas {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Floats = DeviceVector<float>;
using Complex = std::complex<float>;

constexpr Layout kColumns = Layout::kColumnMajor;
constexpr Transpose kPlain = Transpose::kNo;

cl_command_queue queue() { return test::pocl_session().queue; }

OwnedQueue new_queue(cl_command_queue_properties properties) {
  const Session& session = test::pocl_session();
  return OwnedQueue(clCreateCommandQueue(session.context, session.device_id, properties, nullptr));
}

TEST(CApi, MultipliesTheWorkedExample) {
  const Floats a({1, 2, 3, 4, 5, 6}), c({1, 2, 3, 4});
  ASSERT_EQ(ocltune_sgemm(OCLTUNE_COL_MAJOR, OCLTUNE_NO_TRANS, OCLTUNE_NO_TRANS, 2, 2, 3, 2, a.get(), 0, 2,
                          a.get(), 0, 3, 3, c.get(), 0, 2, queue(), 0, nullptr, nullptr),
            0);
  EXPECT_THAT(c.read(), ElementsAre(47, 62, 107, 140));
  EXPECT_STRNE(ocltune_last_choice(), "");
}

TEST(CApi, ConjugatesAndWalksBackwards) {
  const DeviceVector<Complex> x({{1, 2}, {3, 4}}), y({{0, 1}, {1, 0}}), result({{9, 9}, {9, 9}});
  ASSERT_EQ(ocltune_cdotc(2, x.get(), 0, 1, y.get(), 0, -1, result.get(), 1, queue(), 0, nullptr, nullptr),
            0);
  EXPECT_THAT(result.read(), ElementsAre(Complex(9, 9), Complex(5, 1)));
}

TEST(CApi, PadsWhileTransposing) {
  const Floats a({1, 2}), b(std::vector<float>(6, 9));
  ASSERT_EQ(ocltune_spad(OCLTUNE_ROW_MAJOR, OCLTUNE_TRANS, 1, 2, 2, 3, 2, a.get(), 0, 2, b.get(), 0, 2,
                         queue(), 0, nullptr, nullptr),
            0);
  EXPECT_THAT(b.read(), ElementsAre(2, 0, 4, 0, 0, 0));
}

TEST(CApi, ScalesAsTheReferenceBlasDoes) {
  const Floats x({1, 9, NAN, 9, 3});
  ASSERT_EQ(ocltune_sscal(3, 2, x.get(), 0, -2, queue(), 0, nullptr, nullptr), 0);
  ASSERT_EQ(ocltune_sscal(3, 0, x.get(), 0, 2, queue(), 0, nullptr, nullptr), 0);
  EXPECT_THAT(x.read(), ElementsAre(0, 9, testing::IsNan(), 9, 0));
}

TEST(CApi, TheNormOfAComplexVectorIsOneRealNumber) {
  const DeviceVector<Complex> x({{3, 4}, {0, 12}});
  const Floats result({-1, -1});
  ASSERT_EQ(ocltune_scnrm2(2, x.get(), 0, 1, result.get(), 1, queue(), 0, nullptr, nullptr), 0);
  EXPECT_THAT(result.read(), ElementsAre(-1, 13));
}

template <typename Real>
Real norm_of(const std::vector<Real>& values, std::size_t count) {
  const DeviceVector<Real> x(values), result({-1});
  nrm2<Real>(count, x.with_stride(1), result.with_stride(1), queue());
  return result.read().front();
}

TEST(Nrm2, NeitherOverflowsNorUnderflows) {
  for (const int exponent : {-147, -100, -70, -30, 0, 62, 100, 125}) {
    const float unit = std::ldexp(1.0F, exponent);
    EXPECT_EQ(norm_of<float>({3 * unit, 0, -4 * unit}, 3), 5 * unit) << exponent;
  }
  for (const int exponent : {-1072, -600, -520, -300, 510, 1021}) {
    const double unit = std::ldexp(1.0, exponent);
    EXPECT_EQ(norm_of<double>({3 * unit, 0, -4 * unit}, 3), 5 * unit) << exponent;
  }
  EXPECT_EQ(norm_of<float>({1e-40F, 1e30F, 1}, 3), 1e30F);
  EXPECT_EQ(norm_of<float>({1, INFINITY}, 2), INFINITY);
  EXPECT_THAT(norm_of<float>({INFINITY, NAN}, 2), testing::IsNan());
  EXPECT_EQ(norm_of<float>({7}, 0), 0);
}

TEST(Beta, OfOneLeavesAnInfinitePartOfTheOutputAlone) {
  for (const std::size_t m : {1, 200}) {
    const auto ld = static_cast<std::ptrdiff_t>(m);
    const DeviceVector<Complex> a(std::vector<Complex>(m, 0)), c(std::vector<Complex>(m, {INFINITY, 2}));
    gemv<Complex>(kColumns, kPlain, m, 1, 1, a.with_stride(ld), a.with_stride(1), 1, c.with_stride(1),
                  queue());
    gemm<Complex>(kColumns, kPlain, kPlain, m, 1, 1, 1, a.with_stride(ld), a.with_stride(1), 1,
                  c.with_stride(ld), queue());
    EXPECT_THAT(c.read(), Each(Complex(INFINITY, 2)));
  }
}

TEST(CApi, NamesWhatIsWrong) {
  const Floats x({1, 2, 3, 4});
  const auto axpy = [&](size_t n, cl_mem y, size_t offset, ptrdiff_t step, cl_command_queue on) {
    return ocltune_saxpy(n, 1, x.get(), 0, 1, y, offset, step, on, 0, nullptr, nullptr);
  };
  EXPECT_EQ(axpy(0, x.get(), 0, 1, nullptr), CL_INVALID_COMMAND_QUEUE);
  EXPECT_EQ(axpy(4, nullptr, 0, 1, queue()), CL_INVALID_MEM_OBJECT);
  EXPECT_EQ(axpy(4, x.get(), 0, 0, queue()), OCLTUNE_INVALID_STRIDE);
  EXPECT_EQ(axpy(-1, x.get(), 0, 1, queue()), OCLTUNE_INVALID_ARGUMENT);
  EXPECT_EQ(axpy(2, x.get(), SIZE_MAX, 1, queue()), OCLTUNE_BUFFER_TOO_SMALL);
  EXPECT_EQ(axpy(3, x.get(), 0, PTRDIFF_MIN, queue()), OCLTUNE_BUFFER_TOO_SMALL);
  EXPECT_EQ(axpy(4, x.get(), 1, 1, queue()), OCLTUNE_BUFFER_TOO_SMALL);
  EXPECT_THAT(ocltune_last_error(), HasSubstr("the buffer of y holds 4 elements"));
  const auto copy = [&](int layout, size_t ld) {
    return ocltune_somatcopy(layout, OCLTUNE_NO_TRANS, 2, 2, 1, x.get(), 0, ld, x.get(), 0, 2, queue(), 0,
                             nullptr, nullptr);
  };
  EXPECT_EQ(copy(7, 2), OCLTUNE_INVALID_ARGUMENT);
  EXPECT_EQ(copy(OCLTUNE_COL_MAJOR, 1), OCLTUNE_INVALID_STRIDE);
  EXPECT_THAT(x.read(), ElementsAre(1, 2, 3, 4));
}

TEST(Gemm, ReadsNoInputWhenAlphaOrKIsZero) {
  const Floats nan(std::vector<float>(4, NAN)), c({1, 2, 3, 4});
  gemm<float>(kColumns, kPlain, kPlain, 2, 2, 2, 0, nan.with_stride(2), nan.with_stride(2), 2,
              c.with_stride(2), queue());
  gemm<float>(kColumns, kPlain, kPlain, 2, 2, 0, 1, {}, {}, 3, c.with_stride(2), queue());
  EXPECT_THAT(c.read(), ElementsAre(6, 12, 18, 24));
}

TEST(Gemm, RefusesParametersThatBreakARule) {
  const Floats a({1});
  Parameters parameters = safe_parameters(Kernel::kGemm);
  parameters["VW"] = 3;
  Launch launch(queue());
  launch.parameters = &parameters;
  const Operand one = a.with_stride(1);
  EXPECT_EQ(
      status_thrown_by([&] { gemm<float>(kColumns, kPlain, kPlain, 1, 1, 1, 1, one, one, 0, one, launch); }),
      kInvalidParameters);
}

// Squares a matrix of ones, in two launches with scratch memory between them.
void square(const Floats& ones, std::size_t n, float alpha, const Floats& c, Launch launch) {
  static const Parameters kTwoLaunches =
      GemmParameters{.variant = 2, .mwg = 64, .nwg = 32, .kwg = 64, .mwi = 8, .nwi = 4, .kwi = 1, .vw = 4}
          .named();
  launch.parameters = &kTwoLaunches;
  const auto ld = static_cast<std::ptrdiff_t>(n);
  gemm<float>(kColumns, kPlain, kPlain, n, n, n, alpha, ones.with_stride(ld), ones.with_stride(ld), 0,
              c.with_stride(ld), launch);
}

TEST(Events, ACallWaitsForItsListAndItsEventCoversEveryLaunch) {
  constexpr std::size_t kSize = 200;
  const OwnedQueue unordered = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  const Floats a(std::vector<float>(kSize * kSize, 0)), c(std::vector<float>(kSize * kSize, -1));
  const OwnedEvent gate(clCreateUserEvent(test::pocl_session().context, nullptr));
  cl_event done = nullptr;
  Launch launch(unordered.get(), &done);
  launch.wait_for = {gate.get()};
  square(a, kSize, 1, c, launch);  // It would never return if it blocked.
  const OwnedEvent owned(done);

  const float one = 1;
  clEnqueueFillBuffer(queue(), a.get(), &one, sizeof one, 0, kSize * kSize * sizeof one, 0, nullptr, nullptr);
  clFinish(queue());
  EXPECT_GT(query<cl_int>(clGetEventInfo, done, CL_EVENT_COMMAND_EXECUTION_STATUS), CL_COMPLETE);
  clSetUserEventStatus(gate.get(), CL_COMPLETE);
  ASSERT_EQ(clWaitForEvents(1, &done), CL_SUCCESS);
  EXPECT_THAT(c.read(), Each(kSize));
}

TEST(Events, CallsOnAnUnorderedQueueTakeTurnsWithScratchButNotBehindAnothersGate) {
  constexpr std::size_t kSize = 100;
  const OwnedQueue unordered = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  const OwnedEvent gate(clCreateUserEvent(test::pocl_session().context, nullptr));
  std::vector<Floats> inputs, outputs;
  for (int i = 0; i < 8; ++i) {
    inputs.emplace_back(std::vector<float>(kSize * kSize, i));
    outputs.emplace_back(std::vector<float>(kSize * kSize, -1));
  }
  Launch gated(unordered.get());
  gated.wait_for = {gate.get()};
  square(inputs[0], kSize, 1, outputs[0], gated);
  std::vector<cl_event> done(7);
  for (int i = 1; i < 8; ++i) square(inputs[i], kSize, 1, outputs[i], {unordered.get(), &done[i - 1]});
  ASSERT_EQ(clWaitForEvents(done.size(), done.data()), CL_SUCCESS);
  for (cl_event event : done) clReleaseEvent(event);
  clSetUserEventStatus(gate.get(), CL_COMPLETE);
  clFinish(unordered.get());
  for (int i = 0; i < 8; ++i) EXPECT_THAT(outputs[i].read(), Each(i * i * kSize));
}

TEST(Events, AFailureDoesNotPassToTheNextUserOfScratchMemory) {
  const Launch launch(queue());
  cl_context context = test::pocl_session().context;
  ScratchPool pool;
  ScratchPool::Block block = pool.take(context, launch, 64);
  cl_mem buffer = block.buffer.get();
  block.last_use.reset(clCreateUserEvent(context, nullptr));
  ASSERT_EQ(clSetUserEventStatus(block.last_use.get(), CL_OUT_OF_RESOURCES), CL_SUCCESS);
  pool.give_back(std::move(block));

  const ScratchPool::Block reused = pool.take(context, launch, 64);
  EXPECT_EQ(reused.buffer.get(), buffer);
  EXPECT_FALSE(reused.last_use);
}

TEST(Events, ACallWithNothingToDoStillGivesOne) {
  cl_event done = nullptr;
  axpy<float>(0, 1, {}, {}, {queue(), &done});
  const OwnedEvent owned(done);
  EXPECT_EQ(clWaitForEvents(1, &done), CL_SUCCESS);
}

TEST(Events, ACallWithNothingToDoIsNotHeldUpByAnothersGate) {
  const OwnedQueue unordered = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  const OwnedEvent gate(clCreateUserEvent(test::pocl_session().context, nullptr));
  const Floats a({1}), c({0});
  Launch gated(unordered.get());
  gated.wait_for = {gate.get()};
  square(a, 1, 1, c, gated);
  cl_event done = nullptr;
  axpy<float>(0, 1, {}, {}, {unordered.get(), &done});
  const OwnedEvent owned(done);
  EXPECT_EQ(query<cl_int>(clGetEventInfo, done, CL_EVENT_COMMAND_EXECUTION_STATUS), CL_COMPLETE);
  clSetUserEventStatus(gate.get(), CL_COMPLETE);
  clFinish(unordered.get());
}

TEST(Threads, ShareProgramsAndQueuesWithoutSharingArgumentsOrScratch) {
  const OwnedQueue shared = new_queue(0);
  std::vector<std::jthread> threads;
  for (int thread = 1; thread <= 4; ++thread) {
    threads.emplace_back([&, thread] {
      const OwnedQueue own = new_queue(0);
      cl_command_queue on = thread % 2 == 0 ? own.get() : shared.get();
      const std::size_t n = 20 + thread;
      const Floats a(std::vector<float>(n * n, thread)), c(std::vector<float>(n * n, 0));
      for (int round = 1; round <= 25; ++round) {
        square(a, n, round, c, on);
        EXPECT_THAT(c.read(on), Each(round * thread * thread * n));
      }
    });
  }
}

TEST(Half, ConvertsExactlyAndRoundsToEven) {
  for (std::uint32_t bits = 0; bits <= 0xffff; ++bits) {
    const float value = to_float({static_cast<std::uint16_t>(bits)});
    ASSERT_TRUE(std::isnan(value) ? (bits & 0x7fff) > 0x7c00 : to_half(value).bits == bits) << bits;
  }
  EXPECT_EQ(to_half(1).bits, 0x3c00);
  EXPECT_EQ(to_float({1}), std::ldexp(1.0F, -24));
  EXPECT_EQ(to_float(to_half(2049)), 2048);
  EXPECT_EQ(to_float(to_half(2051)), 2052);
  EXPECT_EQ(to_float(to_half(-1e6)), -INFINITY);
}

}  // namespace
}  // namespace ocltune::blas
