#include "tests/tuner_core/loop/scripted_target.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <thread>

#include "tuner_core/records/error.hpp"

namespace ocltune::test {
namespace {

using std::chrono::milliseconds;

constexpr int kProbeShare = 100;

class ScriptedRunner : public Runner {
 public:
  explicit ScriptedRunner(TargetSpec spec) : spec_(std::move(spec)), folder_(spec_.options.at("folder")) {}

  void prepare(const Problem& /*problem*/) override {}

  void build(const Configuration& configuration, const Problem& /*problem*/) override {
    x_ = configuration.integer("X");
    if (spec_.options.contains("build_ms"))
      std::this_thread::sleep_for(milliseconds(std::stoi(spec_.options.at("build_ms"))));
    if (does("fail to build")) throw CandidateFailure(Outcome::kBuildFailed, "scripted");
    if (does("be absent")) throw Error(ErrorKind::kFailed, "not installed");
    if (does("abort")) {
      std::fputs("compiler bug\n", stderr);
      std::abort();
    }
    while (does("watch the compilers") && !std::filesystem::exists(folder_ / "compiling"))
      std::this_thread::sleep_for(milliseconds(1));
    while (does("compile for ever")) {
      std::ofstream(folder_ / "compiling", std::ios::app) << '.';
      std::this_thread::sleep_for(milliseconds(1));
    }
  }

  double run_checked(const Problem& problem) override {
    if (does("kill the device")) std::ofstream(folder_ / "dead") << '.';
    if (std::filesystem::exists(folder_ / "dead"))
      throw CandidateFailure(Outcome::kLaunchFailed, "device lost");
    if (does("run out of memory")) run_out_of_memory_once();
    if (does("be wrong") ||
        (does("be wrong once") && std::filesystem::create_directory(folder_ / "was wrong")))
      throw CandidateFailure(Outcome::kWrongResult, "element 7");
    while (does("hang")) pause();
    if (does("watch the compilers")) watch_the_compilers();
    if (does("crawl") && problem.size[0] > 1) std::abort();
    return time(problem, 1);
  }

  double time(const Problem& problem, int /*repeats*/) override {
    if (!std::filesystem::create_directory(folder_ / "device"))
      throw CandidateFailure(Outcome::kCrashed, "shared");
    std::this_thread::yield();
    std::filesystem::remove(folder_ / "device");
    if (does("take no time")) return 0;
    return (does("crawl") ? 1e5 : 10.0 * x_) * problem.size[0] / kProbeShare;
  }

  void build_checks(const Configuration& configuration, int /*group*/) override {
    x_ = configuration.integer("X");
  }

  int run_checks(int group) override {
    if (group == 1 && does("fail a check")) throw CandidateFailure(Outcome::kWrongResult, "at 3x5");
    if (does("run out of memory in a check")) run_out_of_memory_once();
    return 2;
  }

 private:
  bool does(const std::string& deed) const {
    const auto script = spec_.options.find(std::to_string(x_));
    return script != spec_.options.end() && script->second == deed;
  }

  void run_out_of_memory_once() const {
    if (std::filesystem::create_directory(folder_ / "ran out"))
      throw CandidateFailure(Outcome::kLaunchFailed, "no memory", true);
  }

  void watch_the_compilers() const {
    std::this_thread::sleep_for(milliseconds(100));
    const auto before = std::filesystem::file_size(folder_ / "compiling");
    std::this_thread::sleep_for(milliseconds(100));
    if (std::filesystem::file_size(folder_ / "compiling") != before) {
      throw CandidateFailure(Outcome::kWrongResult, "a compiler ran during the timing");
    }
  }

  TargetSpec spec_;
  std::filesystem::path folder_;
  std::int64_t x_ = 0;
};

class ScriptedTarget : public Target {
 public:
  explicit ScriptedTarget(TargetSpec spec)
      : spec_(std::move(spec)), count_(std::stoi(spec_.options.at("count"))) {}

  const KernelInfo& info() const override { return info_; }
  std::string fingerprint() const override { return "1"; }
  Space space(const Device& /*device*/, const Problem& /*problem*/) const override {
    Parameter x{"X"};
    for (std::int64_t value = 1; value <= count_; ++value) x.values.emplace_back(value);
    return {{x}, {}};
  }
  Configuration untuned(const Device& /*device*/, const Problem& /*problem*/, bool /*cold*/) const override {
    return {{"X", count_}};
  }
  std::vector<Problem> default_problems(const Device& /*device*/) const override {
    return {{.size = {kProbeShare, 1, 1}, .dimensions = 1}};
  }
  std::optional<Problem> probe(const Device& /*device*/, const Problem& /*problem*/) const override {
    return spec_.options.contains("probe") ? std::optional(Problem{.dimensions = 1}) : std::nullopt;
  }
  Footprint footprint(const Problem& /*problem*/) const override { return {}; }
  int check_groups() const override { return 2; }
  std::unique_ptr<Runner> open(const Session& /*session*/) const override {
    return std::make_unique<ScriptedRunner>(spec_);
  }

 private:
  TargetSpec spec_;
  std::int64_t count_;
  // The size's second number is the arithmetic done for each byte.
  KernelInfo info_{.library = "test",
                   .name = "scripted",
                   .parameter_names = {"X"},
                   .work = [](Precision, const Problem& problem) {
                     return Work{1.0 * problem.size[0] * problem.size[1], 1.0 * problem.size[0]};
                   }};
};

}  // namespace

std::unique_ptr<Target> make_scripted_target(const TargetSpec& spec) {
  return std::make_unique<ScriptedTarget>(spec);
}

}  // namespace ocltune::test
