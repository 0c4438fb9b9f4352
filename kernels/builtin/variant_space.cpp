#include "kernels/builtin/variant_space.hpp"

#include <map>
#include <set>

namespace ocltune::kernels::builtin {
namespace {

std::set<std::int64_t> values_in(const blas::VariantSpace& space, const std::string& name) {
  if (name == "VARIANT") return {space.variant->id()};
  for (const blas::Axis& axis : space.axes) {
    if (axis.name == name) return {axis.values.begin(), axis.values.end()};
  }
  return {0};
}

}  // namespace

Space variant_space(const blas::Call& call, const blas::DeviceTraits& device,
                    const std::vector<blas::VariantSpace>& variants) {
  const blas::Family& family = blas::family_of(call.kernel);
  const std::vector<std::string> names = family.parameter_names();
  std::vector<Parameter> parameters;
  std::vector<Constraint> constraints;
  for (const std::string& name : names) {
    std::map<std::int64_t, std::set<std::int64_t>> allowed;
    std::set<std::int64_t> all;
    for (const blas::VariantSpace& space : variants) {
      const std::set<std::int64_t>& values = allowed[space.variant->id()] = values_in(space, name);
      all.insert(values.begin(), values.end());
    }
    parameters.push_back({name, {all.begin(), all.end()}});
    if (name == "VARIANT") continue;
    // One small constraint for each parameter lets a search prune as soon as it has chosen that one.
    constraints.push_back(
        {name + " takes one of the variant's values",
         {"VARIANT", name},
         [allowed](std::span<const Value> values) {
           return allowed.at(std::get<std::int64_t>(values[0])).contains(std::get<std::int64_t>(values[1]));
         }});
  }
  constraints.push_back({"the kernel's rules and the device's limits", names,
                         [names, device, call](std::span<const Value> values) {
                           blas::Parameters chosen;
                           for (std::size_t i = 0; i < names.size(); ++i) {
                             chosen.emplace(names[i], static_cast<int>(std::get<std::int64_t>(values[i])));
                           }
                           return !blas::why_unusable(call, chosen, device);
                         }});
  return {std::move(parameters), std::move(constraints)};
}

}  // namespace ocltune::kernels::builtin
