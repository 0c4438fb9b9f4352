#include "kernels/builtin/cost_model.hpp"

#include "kernels/blas/selection/cost_model.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/builtin/sample_problems.hpp"
#include "kernels/builtin/variant_space.hpp"
#include "kernels/harness/routine.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::kernels::builtin {
namespace {

class LibraryCostModel : public CostModel {
 public:
  LibraryCostModel(blas::Kernel kernel, Precision precision, const Device& device)
      : kernel_(kernel),
        precision_(precision),
        device_(device),
        traits_(traits_of(device)),
        family_(blas::family_of(kernel)) {}

  std::vector<Problem> sample_problems(std::uint64_t seed) const override {
    return builtin::sample_problems(kernel_, precision_, device_, seed);
  }

  std::vector<Configuration> default_set() const override {
    return mapped(blas::default_members({kernel_, precision_}, traits_),
                  [](const blas::Member& member) { return to_configuration(member.parameters); });
  }

  Space programs(const Problem& problem, bool only_members) const override {
    const blas::Call call = call_for(kernel_, precision_, problem);
    std::vector<blas::VariantSpace> variants = family_.space_for(call, traits_);
    for (blas::VariantSpace& space : variants) {
      if (only_members || space.variant->splits_at_run_time()) blas::cap_axis(space.axes, "SPLITK", 1);
    }
    if (only_members)
      std::erase_if(variants, [&](const blas::VariantSpace& space) { return !has_model(space); });
    return variant_space(call, traits_, variants);
  }

  Configuration program_of(const Configuration& configuration) const override {
    const auto parameters = to_parameters(configuration);
    if (!parameters || family_.broken_rule(precision_, *parameters)) return configuration;
    return to_configuration(family_.program_parameters(*parameters));
  }

  std::vector<Configuration> settings_of(const Configuration& program,
                                         const Problem& problem) const override {
    const blas::Parameters parameters = parameters_in(program);
    std::vector<Configuration> settings = {program};
    for (const int slices :
         family_.variant_of(parameters).splits(call_for(kernel_, precision_, problem), parameters, traits_))
      add_once(settings, program.with({{"SPLITK", slices}}));
    return settings;
  }

  CostConstants default_costs(const Configuration& program) const override {
    const blas::Parameters parameters = parameters_in(program);
    if (family_.broken_rule(precision_, parameters)) return {};
    return to_constants(family_.variant_of(parameters).default_costs(precision_, parameters, traits_));
  }

  std::vector<std::string> shared_costs() const override { return {"floor"}; }

  Predictor predictor(const Configuration& configuration, const Problem& problem) const override {
    return [this, parameters = parameters_in(configuration),
            call = call_for(kernel_, precision_, problem)](const CostConstants& costs) {
      return family_.variant_of(parameters).predicted_us(call, parameters, to_costs(costs), traits_) / 1000;
    };
  }

  std::optional<Configuration> pick(const std::vector<SetMember>& set,
                                    const Problem& problem) const override {
    const auto members = mapped(set, [](const SetMember& member) {
      return blas::Member{parameters_in(member.configuration), to_costs(member.costs)};
    });
    const auto ranking = blas::ranked(call_for(kernel_, precision_, problem), members, traits_);
    return ranking.empty() ? std::nullopt : std::optional(to_configuration(ranking.front().parameters));
  }

 private:
  static blas::Parameters parameters_in(const Configuration& configuration) {
    return to_parameters(configuration).value_or(blas::Parameters{});
  }

  bool has_model(const blas::VariantSpace& space) const {
    blas::Parameters first = {{"VARIANT", space.variant->id()}};
    for (const blas::Axis& axis : space.axes) first[axis.name] = axis.values.back();
    return !to_constants(space.variant->default_costs(precision_, family_.completed(first), traits_)).empty();
  }

  blas::Kernel kernel_;
  Precision precision_;
  Device device_;
  blas::DeviceTraits traits_;
  const blas::Family& family_;
};

}  // namespace

std::shared_ptr<const CostModel> cost_model_of(blas::Kernel kernel, Precision precision,
                                               const Device& device) {
  auto model = std::make_shared<LibraryCostModel>(kernel, precision, device);
  return model->default_set().empty() ? nullptr : model;
}

}  // namespace ocltune::kernels::builtin
