#include "tuner_core/opencl/self_test.hpp"

#include <fmt/core.h>

#include <array>

#include "tuner_core/opencl/objects.hpp"
#include "tuner_core/opencl/status.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune {
namespace {

constexpr std::size_t kItems = 64;
using Values = std::array<float, kItems>;

// Replaces n by the sum of the squares below it.
constexpr const char* kSource = R"(
__kernel void self_test(__global float* values) {
  const size_t i = get_global_id(0);
  float sum = 0.0f;
  for (float n = 0.0f; n < values[i]; n += 1.0f) sum += n * n;
  values[i] = sum;
})";

// A sum of floats cannot be worked out without its loop.
constexpr const char* kCountingSource = R"(
__kernel void count(__global float* values) {
  float rounds = 0.0f;
  for (const float wanted = values[0]; rounds < wanted;) rounds += 1.0f;
  values[0] = rounds;
})";

OwnedBuffer upload(const Session& session, const Values& values) {
  OwnedBuffer buffer = create_buffer(session, sizeof values);
  check(clEnqueueWriteBuffer(session.queue, buffer.get(), CL_TRUE, 0, sizeof values, values.data(), 0,
                             nullptr, nullptr),
        "clEnqueueWriteBuffer");
  return buffer;
}

Values download(const Session& session, cl_mem buffer) {
  Values values{};
  check(clEnqueueReadBuffer(session.queue, buffer, CL_TRUE, 0, sizeof values, values.data(), 0, nullptr,
                            nullptr),
        "clEnqueueReadBuffer");
  return values;
}

Values run_on(const Session& session, const char* source, const char* name, const Values& values,
              std::size_t items) {
  const OwnedProgram program = build_program(session, source, "");
  const OwnedKernel kernel = create_kernel(program.get(), name);
  const OwnedBuffer buffer = upload(session, values);
  cl_mem argument = buffer.get();
  check(clSetKernelArg(kernel.get(), 0, sizeof(cl_mem), &argument), "clSetKernelArg");
  check(clEnqueueNDRangeKernel(session.queue, kernel.get(), 1, nullptr, &items, nullptr, 0, nullptr, nullptr),
        "clEnqueueNDRangeKernel");
  return download(session, buffer.get());
}

}  // namespace

int find_loop_limit(const Session& session) {
  constexpr float kLoopRounds = 1 << 19;
  const float made = run_on(session, kCountingSource, "count", {kLoopRounds}, 1).front();
  return made < kLoopRounds ? static_cast<int>(made) : 0;
}

void run_self_test(const Session& session) {
  Values values{};
  for (std::size_t i = 0; i < kItems; ++i) values.at(i) = static_cast<float>(i + 1);
  values = run_on(session, kSource, "self_test", values, kItems);
  for (std::size_t i = 0; i < kItems; ++i) {
    const std::size_t expected = i * (i + 1) * (2 * i + 1) / 6;
    if (values.at(i) != static_cast<float>(expected)) {
      throw CandidateFailure(Outcome::kWrongResult,
                             fmt::format("element {} is {} instead of {}", i, values.at(i), expected));
    }
  }
}

bool still_responds(const Session& session) {
  try {
    check(clFinish(session.queue), "clFinish");
    const Values values = {1, 2, 3};
    return download(session, upload(session, values).get()) == values;
  } catch (const CandidateFailure&) {
    return false;
  }
}

}  // namespace ocltune
