// Tunes a kernel from C++. The program describes the kernel as a Target and runs it in a Runner; tuner_core
// adds the search, the worker processes, the time limits and the final round.
//
//   tune_scale [DEVICE_INDEX]
#include <chrono>
#include <iostream>
#include <numeric>

#include "tuner_core/loop/tuning.hpp"
#include "tuner_core/opencl/objects.hpp"
#include "tuner_core/opencl/status.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/verify/guarded_buffer.hpp"
#include "tuner_core/worker/listing.hpp"
#include "tuner_core/worker/worker_main.hpp"

namespace {

using namespace ocltune;

constexpr std::size_t kCount = 1 << 20;
constexpr std::size_t kBytes = kCount * sizeof(float);

constexpr const char* kSource = R"(
__kernel void scale(__global const float* x, __global float* y) {
  for (int i = 0; i < PER_ITEM; ++i) {
    const size_t index = get_global_id(0) * PER_ITEM + i;
    y[index] = 2 * x[index];
  }
})";

// Lives in a worker process, so a crash here costs one candidate.
class ScaleRunner : public Runner {
 public:
  explicit ScaleRunner(const Session& session)
      : session_(session), x_(session, GuardedBuffer::kPoison), y_(session, GuardedBuffer::kSentinel) {}

  void prepare(const Problem& /*problem*/) override { std::iota(input_.begin(), input_.end(), 0.0F); }

  void build(const Configuration& configuration, const Problem& /*problem*/) override {
    const auto per_item = configuration.integer("PER_ITEM");
    const OwnedProgram program = build_program(session_, kSource, "-DPER_ITEM=" + std::to_string(per_item));
    kernel_ = create_kernel(program.get(), "scale");
    global_ = kCount / per_item;
    local_ = configuration.integer("GROUP");
  }

  // Some drivers finish compiling at the first launch, which must not be timed.
  void warm_up() override { run_checked({}); }

  double run_checked(const Problem& problem) override {
    x_.resize(kBytes);
    x_.write(0, kBytes, input_.data());
    y_.resize(kBytes);
    y_.fill(GuardedBuffer::kPoison);
    const double time_ms = time(problem, 1);

    std::vector<float> output(kCount);
    y_.read(0, kBytes, output.data());
    if (const auto breach = y_.breach()) throw CandidateFailure(Outcome::kWrongResult, "wrote " + *breach);
    for (std::size_t i = 0; i < kCount; ++i) {
      if (output[i] != 2 * input_[i])
        throw CandidateFailure(Outcome::kWrongResult, "element " + std::to_string(i));
    }
    return time_ms;
  }

  double time(const Problem& /*problem*/, int repeats) override {
    cl_mem x = x_.get(), y = y_.get();
    check(clSetKernelArg(kernel_.get(), 0, sizeof(cl_mem), &x), "clSetKernelArg");
    check(clSetKernelArg(kernel_.get(), 1, sizeof(cl_mem), &y), "clSetKernelArg");
    check(clFinish(session_.queue), "clFinish");
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < repeats; ++i) {
      check(clEnqueueNDRangeKernel(session_.queue, kernel_.get(), 1, nullptr, &global_, &local_, 0, nullptr,
                                   nullptr),
            "clEnqueueNDRangeKernel");
    }
    check(clFinish(session_.queue), "clFinish");
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() /
           repeats;
  }

 private:
  const Session& session_;
  std::vector<float> input_ = std::vector<float>(kCount);
  GuardedBuffer x_, y_;
  OwnedKernel kernel_;
  std::size_t global_ = 0, local_ = 0;
};

class ScaleTarget : public Target {
 public:
  const KernelInfo& info() const override { return info_; }
  std::string fingerprint() const override { return content_hash(kSource); }

  Space space(const Device& device, const Problem& /*problem*/) const override {
    const auto fits = [limit = device.limits.max_work_group_size](std::span<const Value> values) {
      return std::get<std::int64_t>(values[0]) <= limit;
    };
    return {{{"GROUP", {16, 64, 256, 1024}}, {"PER_ITEM", {1, 4, 16}}},
            {{"the group fits", {"GROUP"}, fits}}};
  }

  Configuration untuned(const Device& /*device*/, const Problem& /*problem*/, bool /*cold*/) const override {
    return {{"GROUP", 16}, {"PER_ITEM", 1}};
  }

  std::vector<Problem> default_problems(const Device& /*device*/) const override {
    return {{.size = {kCount, 1, 1}, .dimensions = 1}};
  }

  Footprint footprint(const Problem& /*problem*/) const override { return {2 * kBytes, kBytes, 2 * kBytes}; }
  std::unique_ptr<Runner> open(const Session& session) const override {
    return std::make_unique<ScaleRunner>(session);
  }

 private:
  KernelInfo info_{
      .library = "example", .name = "scale", .parameter_names = {"GROUP", "PER_ITEM"}, .dimensions = 1};
};

// Prints each result. A journal that kept them, and gave them back from recall(), would make runs resume.
class PrintingJournal : public Journal {
 public:
  History recall(const Subject& /*subject*/) override { return {}; }

  void record(const Subject& /*subject*/, const Measurement& one) override {
    std::cout << to_string(one.method) << ' ' << to_string(one.configuration) << ": "
              << to_string(one.outcome) << ' ' << one.time_ms << " ms " << one.detail << '\n';
  }

  void record(const Subject& /*subject*/, const Verdict& verdict) override {
    std::cout << "winner " << to_string(verdict.configuration) << ": " << verdict.time_ms << " ms\n";
  }
};

}  // namespace

int main(int argc, char** argv) try {
  // Workers are copies of this program, and stay in this call.
  serve_if_worker(argc, argv, [](const TargetSpec&) { return std::make_unique<ScaleTarget>(); });

  const std::vector<Device> devices = list_devices().devices;
  const std::int64_t index = argc > 1 ? parse_integer(argv[1]).value_or(-1) : 0;
  if (index < 0 || index >= std::ssize(devices))
    throw bad_input("no such device; 'ocltune devices' lists them");

  const auto target = std::make_shared<ScaleTarget>();
  const Task task{{"example", "scale"}, target, target->default_problems(devices[index]).front()};
  Pool pool({devices[index]}, 1);
  PrintingJournal journal;
  const TuningResult result =
      tune(pool, journal, task, {.workers_per_card = 2}, {.budget = {.evaluations = 6}});
  return result.final.winner ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
