#include <fmt/core.h>

#include <utility>

#include "kernels/clblast/backends.hpp"
#include "kernels/clblast/runners.hpp"
#include "kernels/clblast/upstream_timing.hpp"
#include "kernels/harness/inspector.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/reference/solved_jobs.hpp"
#include "tuner_core/opencl/status.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/verify/guarded_buffer.hpp"

namespace ocltune::kernels::clblast {
namespace {

class HostCheckedRunner : public Runner {
 public:
  HostCheckedRunner(const Session& session, const TargetSpec& spec)
      : queue_(session.queue),
        spec_(spec),
        solves_(spec.kernel == "trsv_routine"),
        precision_(spec.precision),
        routines_(session, spec),
        inspector_(session, precision_),
        buffers_{GuardedBuffer(session, GuardedBuffer::kPoison),
                 GuardedBuffer(session, GuardedBuffer::kPoison),
                 GuardedBuffer(session, GuardedBuffer::kSentinel)} {}

  Configuration untuned(const Problem& /*problem*/) override { return routines_.shipped(spec_.kernel); }

  void prepare(const Problem& problem) override {
    constexpr std::size_t kBatches = 16;
    if (jobs_.contains(problem)) return;
    const auto [m, n, k] = problem.size;
    jobs_[problem] = solves_ ? triangular_job(precision_, m, Layout::kRowMajor, false)
                             : convolution_job(precision_, m, n, k, kBatches);
  }

  void build(const Configuration& configuration, const Problem& /*problem*/) override {
    routines_.apply(settings_for(spec_, configuration));
    enqueue({.call = compile_only({.precision = precision_})});
  }

  void warm_up() override {
    check_job(solves_ ? triangular_job(precision_, 256, Layout::kRowMajor, false)
                      : convolution_job(precision_, 10, 4, 8, 2));
  }

  double run_checked(const Problem& problem) override {
    prepare(problem);
    const double time_ms = check_job(jobs_.at(problem));
    return spec_.options.contains(kUpstreamOption) ? time(problem, 1) : time_ms;
  }

  double time(const Problem& problem, int repeats) override {
    prepare(problem);
    const SolvedJob& job = jobs_.at(problem);
    load_inputs(job);
    if (!solves_ && spec_.options.contains(kUpstreamOption)) {
      return least_kernel_ms(spec_.kernel, {"XconvgemmNormal"}, [&] { run(job); });
    }
    double total_ms = 0;
    for (int i = 0; i < repeats; ++i) total_ms += run(job);
    return total_ms / repeats;
  }

  void build_checks(const Configuration& configuration, int /*group*/) override {
    build(configuration, {});
    checks_.clear();
    const auto block = static_cast<std::size_t>(configuration.integer(solves_ ? "TRSV_BLOCK_SIZE" : "WGD"));
    for (const std::size_t size : {std::size_t{1}, block - 1, block, block + 1, 2 * block, 4 * block + 3}) {
      for (const bool variant : {false, true}) {
        if (size == 0) continue;
        if (!solves_) {
          checks_.push_back(
              convolution_job(precision_, size + 2, variant ? block : 3, variant ? size : 5, 2));
          continue;
        }
        checks_.push_back(triangular_job(precision_, size, Layout::kColumnMajor, variant));
        checks_.push_back(triangular_job(precision_, size, Layout::kRowMajor, variant));
      }
    }
  }

  int run_checks(int /*group*/) override {
    for (const SolvedJob& job : checks_) check_job(job);
    return static_cast<int>(checks_.size());
  }

 private:
  void enqueue(const SolvedJob& job) {
    blas::Call call = job.call;
    for (const Role role : kRoles) operand_of(call, role).buffer = buffers_.at(role).get();
    if (solves_) {
      call.kernel = blas::Kernel::kTrsv;
      call.uplo = job.upper ? blas::Triangle::kUpper : blas::Triangle::kLower;
      call.a.stride = static_cast<std::ptrdiff_t>(call.m);
    } else {
      // The job's sizes are the images' side, the channels and the filters.
      call.kernel = blas::Kernel::kConvgemm;
      call.filters = std::exchange(call.k, std::exchange(call.n, call.m));
      call.window = {.height = 3, .width = 3};
      call.batch = job.batches;
    }
    routines_.run(call);
  }

  Inspector::Comparison input(const SolvedJob& job, Role role) const {
    const std::size_t elements = job.input_elements.at(role);
    return {buffers_.at(role).get(), {0, elements, 1, elements}, job.sources.at(role)};
  }

  void load_inputs(const SolvedJob& job) {
    for (const Role role : {kA, kB}) {
      buffers_.at(role).resize(std::max<std::size_t>(job.input_elements.at(role), 1) * bytes_of(precision_));
      const Inspector::Comparison data = input(job, role);
      inspector_.fill(data.buffer, data.region, data.source);
    }
  }

  // A solve works in place, so each run starts from the first content again.
  double run(const SolvedJob& job) {
    buffers_[kC].resize(job.initial.size());
    buffers_[kC].write(0, job.initial.size(), job.initial.data());
    return milliseconds_of([&] {
      enqueue(job);
      check(clFinish(queue_), "clFinish");
    });
  }

  double check_job(const SolvedJob& job) {
    const auto wrong = [&](const std::string& fault) {
      return CandidateFailure(Outcome::kWrongResult, fmt::format("at {}: {}", job.name, fault));
    };
    load_inputs(job);
    const double time_ms = run(job);
    std::vector<std::byte> output(job.initial.size());
    buffers_[kC].read(0, output.size(), output.data());
    for (std::size_t i = 0; i < job.expected.size(); ++i) {
      const std::complex<double> expected = job.expected[i];
      const std::complex<double> actual = decode_element(precision_, &output[i * bytes_of(precision_)]);
      if (actual == expected) continue;
      throw wrong(
          fmt::format("element {}: expected {}, actual {}", i, number_text(expected), number_text(actual)));
    }
    for (const auto& changed : inspector_.inspect({{input(job, kA), input(job, kB)}}).changed) {
      if (changed) throw wrong(fmt::format("element {} of an input was overwritten", *changed));
    }
    for (const GuardedBuffer& buffer : buffers_) {
      if (const auto breach = buffer.breach()) throw wrong(fmt::format("wrote {} of a buffer", *breach));
    }
    return time_ms;
  }

  cl_command_queue queue_;
  TargetSpec spec_;
  bool solves_;
  Precision precision_;
  Routines routines_;
  Inspector inspector_;
  std::array<GuardedBuffer, 3> buffers_;
  std::map<Problem, SolvedJob> jobs_;
  std::vector<SolvedJob> checks_;
};

}  // namespace

std::unique_ptr<Runner> open_host_checked(const Session& session, const TargetSpec& spec) {
  return std::make_unique<HostCheckedRunner>(session, spec);
}

}  // namespace ocltune::kernels::clblast
