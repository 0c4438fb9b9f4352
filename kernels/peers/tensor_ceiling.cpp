#include "kernels/peers/tensor_ceiling.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "kernels/blas/runtime/compiler.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/harness/program.hpp"
#include "tuner_core/opencl/status.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/verify/guarded_buffer.hpp"

namespace ocltune::kernels::peers {
namespace {

constexpr int kGroupSize = 128, kGroupsPerUnit = 16, kSteps = 512;

struct Instruction {
  int rows, columns, depth;
  int issuers;  // In one work-group: a warpgroup, or four warps.
  int chains;
};

int capability_of(const Device& device) { return blas::compute_capability(builtin::traits_of(device)); }

// The device's fastest.
Instruction instruction_for(Precision precision, const Device& device) {
  const int capability = capability_of(device);
  if (precision != Precision::kHalf)
    return capability >= 90 ? Instruction{16, 8, 8, 4, 8} : Instruction{8, 8, 4, 4, 8};
  return capability == 90 ? Instruction{64, 128, 16, 1, 1} : Instruction{16, 8, 16, 4, 8};
}

std::size_t groups_for(const Device& device) { return device.limits.compute_units * kGroupsPerUnit; }

OwnedProgram build_tensor_kernel(const Session& session, Precision precision, const Instruction& mma) {
  blas::Program program{.needs_sm_90a = mma.issuers == 1};
  program.defines = fmt::format("#define SHAPE \"m{}n{}k{}\"\n", mma.rows, mma.columns, mma.depth);
  program.define("ROWS", mma.rows);
  program.define("CHAINS", mma.chains);
  program.define("STEPS", kSteps);
  program.define("HALF", precision == Precision::kHalf);
  if (program.needs_sm_90a) {
    std::string sums = "s0";
    for (int i = 1; i < mma.columns / 2; ++i) sums += fmt::format(",s{}", i);
    program.defines += "#define WGMMA\n#define SUMS \"{" + sums + "}\"\n";
  }
  program.defines += embedded_file("tensor_ceiling.cl");
  blas::set_cache_directory("");
  try {
    return OwnedProgram(blas::build_program(program, session.context, session.device_id).release());
  } catch (const blas::Error& error) {
    throw CandidateFailure(Outcome::kBuildFailed, first_error(error.what()));
  }
}

class TensorRunner : public Runner {
 public:
  TensorRunner(const Session& session, Precision precision)
      : session_(session),
        precision_(precision),
        mma_(instruction_for(precision, session.device)),
        out_(session, GuardedBuffer::kSentinel) {}

  void prepare(const Problem& /*problem*/) override {}
  void build(const Configuration& /*configuration*/, const Problem& /*problem*/) override {
    program_ = std::make_unique<Program>(session_, build_tensor_kernel(session_, precision_, mma_));
  }

  double run_checked(const Problem& problem) override {
    std::vector<float> sums(groups_for(session_.device) * kGroupSize);
    out_.resize(sums.size() * sizeof(float));
    out_.fill(GuardedBuffer::kPoison);
    const double time_ms = time(problem, 1);
    out_.read(0, out_.size(), sums.data());
    if (std::count(sums.begin(), sums.end(), kSteps * mma_.depth) != std::ssize(sums)) {
      throw CandidateFailure(Outcome::kWrongResult, "the tensor-core kernel gave a wrong result");
    }
    return time_ms;
  }

  double time(const Problem& /*problem*/, int repeats) override {
    check(clFinish(session_.queue), "clFinish");
    const double total_ms = milliseconds_of([&] {
      for (int i = 0; i < repeats; ++i) {
        program_->launch(kTensorKernel, groups_for(session_.device), kGroupSize, out_.get());
      }
      check(clFinish(session_.queue), "clFinish");
    });
    return total_ms / repeats;
  }

 private:
  const Session& session_;
  Precision precision_;
  Instruction mma_;
  std::unique_ptr<Program> program_;
  GuardedBuffer out_;
};

}  // namespace

bool has_tensor_cores(const Device& device) { return capability_of(device) >= 80; }

std::unique_ptr<Runner> open_tensor_ceiling(const Session& session, Precision precision) {
  return std::make_unique<TensorRunner>(session, precision);
}

Work tensor_ceiling_work(Precision precision, const Device& device) {
  const Instruction mma = instruction_for(precision, device);
  return {.flops = 2.0 * mma.rows * mma.columns * mma.depth * mma.issuers * mma.chains * kSteps *
                   static_cast<double>(groups_for(device))};
}

}  // namespace ocltune::kernels::peers
