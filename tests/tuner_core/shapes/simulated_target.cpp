#include "tests/tuner_core/shapes/simulated_target.hpp"

#include <algorithm>
#include <cmath>

#include "tuner_core/records/lists.hpp"
#include "tuner_core/shapes/cost_model.hpp"
#include "tuner_core/space/chance.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::test {
namespace {

double tile_ms(const Configuration& configuration, const Problem& problem, double launch, double rate) {
  const auto tile = static_cast<double>(configuration.integer("TILE"));
  return launch + std::ceil(static_cast<double>(problem.size[0]) / tile) * tile / rate;
}

Space tile_space() {
  Parameter tile{"TILE"};
  for (std::int64_t value = 1; value <= 4096; value *= 2) tile.values.emplace_back(value);
  return {{tile}, {}};
}

class SimulatedModel : public CostModel {
 public:
  std::vector<Problem> sample_problems(std::uint64_t seed) const override {
    Random random(seed);
    std::vector<Problem> problems;
    while (problems.size() < 30)
      add_once(problems, vector_of(std::llround(std::pow(20000, draw_fraction(random)))));
    return problems;
  }
  std::vector<Configuration> default_set() const override { return {{{"TILE", 4}}, {{"TILE", 32}}}; }
  Space programs(const Problem& /*problem*/, bool /*only_members*/) const override { return tile_space(); }
  Configuration program_of(const Configuration& configuration) const override { return configuration; }
  std::vector<Configuration> settings_of(const Configuration& program,
                                         const Problem& /*problem*/) const override {
    return {program};
  }
  CostConstants default_costs(const Configuration& program) const override {
    return {{"launch", 0.002}, {"rate", 2000 * std::pow(program.integer("TILE"), 0.3)}};
  }
  std::vector<std::string> shared_costs() const override { return {"launch"}; }
  Predictor predictor(const Configuration& configuration, const Problem& problem) const override {
    return [=](const CostConstants& costs) {
      return tile_ms(configuration, problem, costs.at("launch"), costs.at("rate"));
    };
  }
  std::optional<Configuration> pick(const std::vector<SetMember>& set,
                                    const Problem& problem) const override {
    if (set.empty()) return std::nullopt;
    return std::ranges::min(
               set, {},
               [&](const SetMember& each) { return predictor(each.configuration, problem)(each.costs); })
        .configuration;
  }
};

class SimulatedRunner : public Runner {
 public:
  explicit SimulatedRunner(TargetSpec spec) : spec_(std::move(spec)) {}

  void prepare(const Problem& /*problem*/) override {}
  void build(const Configuration& configuration, const Problem& /*problem*/) override {
    built_ = configuration;
  }
  double run_checked(const Problem& problem) override { return simulated_ms(built_, problem); }
  double time(const Problem& problem, int /*repeats*/) override { return simulated_ms(built_, problem); }
  void build_checks(const Configuration& configuration, int /*group*/) override { built_ = configuration; }
  int run_checks(int group) override {
    if (group == 1 && spec_.options["fails"] == std::to_string(built_.integer("TILE")))
      throw CandidateFailure(Outcome::kWrongResult, "at 3");
    return 2;
  }

 private:
  TargetSpec spec_;
  Configuration built_;
};

class SimulatedTarget : public Target {
 public:
  explicit SimulatedTarget(TargetSpec spec) : spec_(std::move(spec)) {
    if (spec_.options.contains("one_for_all")) info_.upstream = &upstream_;
  }

  const KernelInfo& info() const override { return info_; }
  std::string fingerprint() const override { return "1"; }
  Space space(const Device& /*device*/, const Problem& /*problem*/) const override { return tile_space(); }
  Configuration untuned(const Device& /*device*/, const Problem& /*problem*/, bool /*cold*/) const override {
    return {{"TILE", 4}};
  }
  std::optional<SourcedParameters> choose(const std::vector<Row>& rows, const Device& /*device*/,
                                          const Problem& problem) const override {
    const auto row = std::ranges::find(rows, problem, &Row::problem);
    if (row != rows.end()) return SourcedParameters{row->configuration};
    return SourcedParameters{{{"TILE", problem.size[0] < 32 ? 4 : 32}}};
  }
  std::shared_ptr<const CostModel> cost_model(const Device& /*device*/) const override {
    return info_.upstream != nullptr ? nullptr : std::make_shared<SimulatedModel>();
  }
  std::vector<Problem> default_problems(const Device& /*device*/) const override { return {}; }
  Footprint footprint(const Problem& /*problem*/) const override { return {}; }
  int check_groups() const override { return 2; }
  std::unique_ptr<Runner> open(const Session& /*session*/) const override {
    return std::make_unique<SimulatedRunner>(spec_);
  }

 private:
  TargetSpec spec_;
  Upstream upstream_;
  KernelInfo info_{.library = "test", .name = "simulated", .parameter_names = {"TILE"}, .dimensions = 1};
};

}  // namespace

double simulated_ms(const Configuration& configuration, const Problem& problem) {
  return tile_ms(configuration, problem, 0.005, 1000 * std::pow(configuration.integer("TILE"), 0.4));
}

std::unique_ptr<Target> make_simulated_target(const TargetSpec& spec) {
  return std::make_unique<SimulatedTarget>(spec);
}

}  // namespace ocltune::test
