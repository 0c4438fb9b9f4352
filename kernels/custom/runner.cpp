#include "kernels/custom/runner.hpp"

#include <chrono>

#include "kernels/custom/rules.hpp"
#include "kernels/custom/workbench.hpp"

namespace ocltune::custom {
namespace {

class CustomRunner : public Runner {
 public:
  CustomRunner(const Spec& spec, const Session& session, std::optional<Configuration> anchor)
      : spec_(spec), session_(session), anchor_(std::move(anchor)), bench_(spec, session) {
    for (const Argument& argument : spec.arguments) {
      const VectorArgument* vector = argument.vector();
      const bool given = vector != nullptr && vector->expected;
      expected_.push_back(given ? make_content(*vector->expected, argument.type, vector->count) : Bytes());
    }
    awaits_results_ = spec.reference || anchor_;
  }

  void prepare(const Problem& /*problem*/) override {
    if (!spec_.reference || !awaits_results_ || reference_.kernel) return;
    const Configuration widest = widest_configuration(spec_, session_.device);
    blaming_reference([&] { reference_ = bench_.build(*spec_.reference, widest); });
  }

  void build(const Configuration& configuration, const Problem& /*problem*/) override {
    candidate_ = {};
    try {
      // Values become source code, and stored ones may have come from anywhere.
      if (const auto reason = reason_against(spec_, {}, configuration)) throw bad_input(*reason);
      candidate_ = bench_.build(spec_.kernel, configuration);
    } catch (const Error& error) {
      throw CandidateFailure(Outcome::kBuildFailed, error.what());
    }
    if (awaits_results_ && !reference_.kernel && anchor_ && configuration != *anchor_) {
      blaming_reference([&] { reference_ = bench_.build(spec_.kernel, *anchor_); });
    }
  }

  // The reference may be far slower than a candidate may be, so it runs here, under the limit for builds.
  void warm_up() override {
    if (reference_.kernel) {
      blaming_reference([&] { adopt_results_of(reference_); });
      reference_ = {};
    }
    if (!session_.device.is_cpu()) return;
    bench_.reset();
    bench_.start(candidate_);
  }

  double run_checked(const Problem& /*problem*/) override {
    // Only the anchor itself gets here without results. It must then agree with its own first run.
    if (awaits_results_) adopt_results_of(candidate_);
    bench_.reset();
    const double time_ms = bench_.run(candidate_);
    const std::vector<Bytes> outputs = bench_.collect();
    session_.release_device();
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      if (expected_[i].empty()) continue;
      const Argument& argument = spec_.arguments[i];
      if (const auto mismatch =
              find_mismatch(argument.type, argument.vector()->tolerance, expected_[i], outputs[i])) {
        throw CandidateFailure(Outcome::kWrongResult, argument.name + ": " + *mismatch);
      }
    }
    return time_ms;
  }

  double time(const Problem& /*problem*/, int repeats) override {
    // Refilling can take far longer than a run, which whoever chose `repeats` does not know.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(30);
    double total_ms = 0;
    int runs = 0;
    do {
      bench_.refill();
      total_ms += bench_.run(candidate_);
    } while (++runs < repeats && std::chrono::steady_clock::now() < deadline);
    return total_ms / runs;
  }

 private:
  void adopt_results_of(const BuiltKernel& kernel) {
    bench_.reset();
    bench_.run(kernel);
    std::vector<Bytes> outputs = bench_.collect();
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      if (expected_[i].empty()) expected_[i] = std::move(outputs[i]);
    }
    awaits_results_ = false;
  }

  void blaming_reference(const std::function<void()>& action) const {
    try {
      action();
    } catch (const CandidateFailure& failure) {
      if (failure.out_of_memory()) throw;
      const std::string name = spec_.reference ? "kernel " + spec_.reference->name : "configuration";
      throw bad_input("the reference " + name + " failed: " + failure.what() + "; correct it");
    }
  }

  const Spec& spec_;
  const Session& session_;
  std::optional<Configuration> anchor_;
  Workbench bench_;
  std::vector<Bytes> expected_;  // By argument; empty where nothing is compared.
  bool awaits_results_ = false;  // Of the reference kernel or the anchor.
  BuiltKernel reference_;
  BuiltKernel candidate_;
};

}  // namespace

std::unique_ptr<Runner> make_runner(const Spec& spec, const Session& session,
                                    std::optional<Configuration> anchor) {
  return std::make_unique<CustomRunner>(spec, session, std::move(anchor));
}

}  // namespace ocltune::custom
