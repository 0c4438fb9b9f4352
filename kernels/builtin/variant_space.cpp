#include "kernels/builtin/variant_space.hpp"

#include <map>
#include <set>

namespace ocltune::kernels::builtin {
namespace {

std::set<std::int64_t> values_in(const blas::Variant& variant, const std::string& name) {
  if (name == "VARIANT") return {variant.id};
  for (const blas::Axis& axis : variant.axes) {
    if (axis.name == name) return {axis.values.begin(), axis.values.end()};
  }
  return {0};
}

}  // namespace

Space variant_space(const blas::Call& call, const blas::DeviceTraits& device) {
  const std::vector<blas::Variant> variants = blas::variants_for(call, device);
  const std::vector<std::string> names = blas::parameter_names(call.kernel);
  std::vector<Parameter> parameters;
  std::vector<Constraint> constraints;
  for (const std::string& name : names) {
    std::map<std::int64_t, std::set<std::int64_t>> allowed;
    std::set<std::int64_t> all;
    for (const blas::Variant& variant : variants) {
      const std::set<std::int64_t>& values = allowed[variant.id] = values_in(variant, name);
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
  constraints.push_back(
      {"the kernel's rules and the device's limits", names,
       [names, device, kernel = call.kernel, precision = call.precision](std::span<const Value> values) {
         blas::Parameters chosen;
         for (std::size_t i = 0; i < names.size(); ++i) {
           chosen.emplace(names[i], static_cast<int>(std::get<std::int64_t>(values[i])));
         }
         return !blas::broken_rule(kernel, precision, chosen) &&
                !blas::exceeded_limit(kernel, precision, chosen, device);
       }});
  return {std::move(parameters), std::move(constraints)};
}

}  // namespace ocltune::kernels::builtin
