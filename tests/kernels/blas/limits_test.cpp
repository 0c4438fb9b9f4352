// Devices and drivers with tight limits, and programs that end or come and go.
#include <dlfcn.h>
#include <gmock/gmock.h>

#include <atomic>
#include <numeric>

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/gemm/gemm_variant.hpp"
#include "kernels/blas/runtime/engine.hpp"
#include "ocltune/blas.hpp"
#include "tests/kernels/blas/device_vector.hpp"
#include "tests/support/process.hpp"
#include "tuner_core/records/text.hpp"

namespace {
std::atomic<int> context_releases;
}  // namespace

cl_int clReleaseContext(cl_context context) {
  static const auto real =
      reinterpret_cast<decltype(&clReleaseContext)>(dlsym(RTLD_NEXT, "clReleaseContext"));
  ++context_releases;
  return real(context);
}

namespace ocltune::blas {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr const char* kRight = "status 0, 0 wrong";

test::Setting only_driver(const std::string& icd, std::map<std::string, std::string> variables = {}) {
  variables["OCL_ICD_VENDORS"] = "/etc/OpenCL/vendors/" + icd;
  return {.environment = variables};
}

std::string client_output(const std::string& words, const test::Setting& setting) {
  std::vector<std::string> command{OCLTUNE_BLAS_CLIENT};
  for (const std::string_view word : split(words, ' ')) command.emplace_back(word);
  const test::Finished run = test::run(command, setting);
  EXPECT_EQ(run.exit_code, 0) << run.err;
  return run.out;
}

class Rusticl : public testing::Test {
 protected:
  void SetUp() override {
    if (test::run({OCLTUNE_BLAS_CLIENT, "dot", "1", "1", "1"}, setting_).exit_code == 3)
      GTEST_SKIP() << "Mesa's rusticl is not installed";
  }

  const test::Setting setting_ = only_driver("rusticl.icd", {{"LP_CL", "1"}, {"RUSTICL_ENABLE", "llvmpipe"}});
};

TEST_F(Rusticl, LongSumsAreRight) {
  for (const char* call : {"gemm 70 50 70001", "gemv 100 1 200001", "dot 1 1 9000001", "hgemm 70 50 128"})
    EXPECT_THAT(client_output(call, setting_), StartsWith(kRight)) << call;
}

TEST_F(Rusticl, ASumThatCannotBeSplitIsRightOrRefused) {
  EXPECT_THAT(
      client_output("hgemm 8 8 16384", setting_),
      testing::AnyOf(StartsWith(kRight), testing::MatchesRegex("status -3008.*ends a kernel's loops.*")));
}

TEST_F(Rusticl, DoctorReportsTheLoopLimit) {
  EXPECT_THAT(test::run_ocltune({"doctor"}, setting_).out, HasSubstr("ends a kernel's loops after 655"));
  EXPECT_THAT(test::run_ocltune({"doctor"}, only_driver("pocl.icd")).out, testing::Not(HasSubstr("loops")));
}

TEST_F(Rusticl, TheTunerChoosesWhatIsRightAtAnySize) {
  const test::Finished run =
      test::run_ocltune({"bench", "gemm", "40x40x70000", "--samples", "1", "--no-ceiling"}, setting_);
  EXPECT_EQ(run.exit_code, 0) << run.out << run.err;
}

TEST(Limits, ACallIsSplitIfItsScratchMemoryWouldNotFit) {
  const test::Setting small = test::posing_as({{"M_ALLOC", "1100000"}}, only_driver("pocl.icd"));
  EXPECT_THAT(client_output("gemm 130 130 2100", small), StartsWith(kRight));
  EXPECT_THAT(client_output("hgemm 130 130 4096", small), StartsWith(kRight));
}

TEST(Limits, APlanIsCutInEveryDimensionToKeepWithinItsScratchMemory) {
  constexpr std::size_t kM = 300, kN = 520, kK = 700, kScratchBytes = 400'000;
  std::vector<float> by_row(kM * kK), by_column(kK * kN), expected(kM * kN);
  for (std::size_t i = 0; i < by_row.size(); ++i) by_row[i] = i / kM < 400 ? i % kM : 0;
  for (std::size_t i = 0; i < by_column.size(); ++i) by_column[i] = i % kK < 100 ? 0 : i / kK % 97;
  for (std::size_t i = 0; i < expected.size(); ++i) expected[i] = 300 * (i % kM) * (i / kM % 97) + 2;
  const DeviceVector<float> a(by_row), b(by_column), c(std::vector<float>(kM * kN, 1));
  const Call call{.m = kM,
                  .n = kN,
                  .k = kK,
                  .beta = 2,
                  .a = a.with_stride(kM),
                  .b = b.with_stride(kK),
                  .c = c.with_stride(kM)};
  Engine engine(test::pocl_session().context, test::pocl_session().device_id);
  PlanBuilder builder(call.precision, engine.reported_traits(), {kScratchBytes, 1}, {});
  builder.add(
      job_of(call),
      GemmParameters{.variant = 2, .mwg = 64, .nwg = 32, .kwg = 64, .mwi = 8, .nwi = 4, .kwi = 1, .vw = 4}
          .named());
  const CompiledPlan compiled = engine.compile(builder.take());
  EXPECT_LE(std::reduce(compiled.plan.scratch_bytes.begin(), compiled.plan.scratch_bytes.end()),
            kScratchBytes);
  engine.submit(compiled, call, test::pocl_session().queue);
  EXPECT_EQ(c.read(), expected);
}

TEST(Limits, EveryLaunchKeepsToItsKernelsWorkGroupLimit) {
  const test::Setting gpu = test::posing_as(
      {{"M_TYPE", "4"}, {"M_WG", "256"}, {"M_KWG", "128"}, {"M_LOCAL", "32768"}}, only_driver("pocl.icd"));
  EXPECT_THAT(client_output("gemm 257 257 257", gpu), StartsWith(kRight));
}

TEST(Lifetimes, CallsWorkFromAtexitAndStaticDestructors) {
  const std::string output = client_output("at-exit", only_driver("pocl.icd"));
  EXPECT_THAT(split(output, '\n'),
              ElementsAre(StartsWith(kRight), StartsWith(kRight), StartsWith(kRight), StartsWith(kRight),
                          HasSubstr("the buffer of x is null"), StartsWith(kRight), ""));
}

TEST(Lifetimes, AContextIsLetGoOnceItsOwnerHasReleasedIt) {
  cl_device_id device = test::pocl_session().device_id;
  const auto used_context = [&] {
    OwnedContext context(clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr));
    const OwnedQueue queue(clCreateCommandQueue(context.get(), device, 0, nullptr));
    std::array<float, 2> numbers = {2, 0};
    const OwnedBuffer x(
        clCreateBuffer(context.get(), CL_MEM_COPY_HOST_PTR, sizeof numbers, numbers.data(), nullptr));
    dot<float>(1, {x.get()}, {x.get()}, {x.get(), 1}, queue.get());
    clFinish(queue.get());
    return context;
  };
  const OwnedContext kept = used_context();
  context_releases = 0;
  for (int i = 0; i < 12; ++i) used_context();
  // Twelve by the owner. The library holds the latest, and any that the driver's threads were still using.
  EXPECT_GE(context_releases, 12 + 8);
  EXPECT_GT(query<cl_uint>(clGetContextInfo, kept.get(), CL_CONTEXT_REFERENCE_COUNT), 1U);
  release(kept.get());
}

TEST(Plans, ARoutineCanCallOthersThroughScratchMemory) {
  const Session& session = test::pocl_session();
  const DeviceVector<float> a({1, 2, 3, 4, 5, 6}), c(std::vector<float>(4));
  const Call call{
      .m = 2, .n = 2, .k = 3, .a = a.with_stride(2), .b = a.with_stride(3), .c = c.with_stride(2)};
  Engine engine(session.context, session.device_id);
  std::vector<Kernel> asked;
  PlanBuilder plan(call.precision, engine.reported_traits(), engine.limits(), [&](const Call& inner) {
    asked.push_back(inner.kernel);
    return choice_for(inner, session.queue).parameters;
  });
  Job product = job_of(call);
  const View output = product.c;
  product.c = {plan.scratch(4 * sizeof(float)), 0, 2};
  plan.add(product);
  plan.add({.kernel = Kernel::kTranspose, .m = 2, .n = 2, .a = product.c, .c = output});
  engine.submit(engine.compile(plan.take()), call, session.queue);
  EXPECT_THAT(c.read(), ElementsAre(22, 49, 28, 64));
  EXPECT_THAT(asked, ElementsAre(Kernel::kGemm, Kernel::kTranspose));
}

TEST(Plans, AreReusedAcrossBuffersScalarsAndOffsets) {
  const DeviceVector<float> x(std::vector<float>(200, 1));
  for (const auto& [alpha, offset] : {std::pair(2.0F, 1), {5.0F, 65}, {1.0F, 129}, {-3.0F, 1}}) {
    const DeviceVector<float> y(std::vector<float>(200, 0));
    axpy<float>(3, alpha, x.with_stride(1), y.with_stride(1, offset), test::pocl_session().queue);
    std::vector<float> expected(200, 0);
    std::fill_n(expected.begin() + offset, 3, alpha);
    EXPECT_EQ(y.read(), expected);
  }
}

}  // namespace
}  // namespace ocltune::blas
