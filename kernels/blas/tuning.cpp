#include "ocltune/blas/tuning.hpp"

#include <algorithm>

#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {
namespace {

constexpr std::array kPrecisions = {Precision::kHalf, Precision::kSingle, Precision::kDouble,
                                    Precision::kComplexSingle, Precision::kComplexDouble};

struct Description {
  std::vector<std::string> names = {"VARIANT"};
  std::map<Precision, std::vector<Variant>> variants;
};

// Searches test many combinations, so these are worked out once.
const Description& describe(Kernel kernel) {
  static const auto kDescriptions = [] {
    std::map<Kernel, Description> all;
    for (const Kernel each : kKernels) {
      auto& [names, variants] = all[each];
      for (const Precision precision : kPrecisions) {
        for (const Variant& variant : variants[precision] = family_of(each).space.variants(precision)) {
          for (const Axis& axis : variant.axes) {
            if (std::find(names.begin(), names.end(), axis.name) == names.end()) names.push_back(axis.name);
          }
        }
      }
    }
    return all;
  }();
  return kDescriptions.at(kernel);
}

std::string listed(const std::vector<int>& values) {
  std::string text;
  for (const int value : values) text += (text.empty() ? "" : ", ") + std::to_string(value);
  return text;
}

// Needs every name to be present.
std::optional<std::string> value_outside(const std::vector<Variant>& variants, const Parameters& parameters) {
  const int id = parameters.at("VARIANT");
  const auto variant =
      std::find_if(variants.begin(), variants.end(), [&](const Variant& v) { return v.id == id; });
  if (variant == variants.end()) return "there is no VARIANT " + std::to_string(id) + " in this precision";
  static const std::vector<int> kPinned = {0};
  for (const auto& entry : parameters) {
    if (entry.first == "VARIANT") continue;
    const auto axis = std::find_if(variant->axes.begin(), variant->axes.end(),
                                   [&](const Axis& each) { return each.name == entry.first; });
    const std::vector<int>& values = axis != variant->axes.end() ? axis->values : kPinned;
    if (std::find(values.begin(), values.end(), entry.second) == values.end()) {
      return "the " + variant->name + " variant takes " + entry.first + " of " + listed(values);
    }
  }
  return std::nullopt;
}

Parameters with_own_names(Kernel kernel, const Parameters& given) {
  Parameters parameters;
  for (const std::string& name : describe(kernel).names) parameters[name] = value_or(given, name, 0);
  return parameters;
}

// NVIDIA's driver reports 48 KiB but gives a work-group all that the hardware has.
std::size_t local_bytes_for_ptx(int capability) {
  if (capability == 90 || capability == 100) return 227 * 1024;
  return (capability == 80 ? 163 : 99) * std::size_t{1024};
}

}  // namespace

std::string name_of(Kernel kernel) { return family_of(kernel).name; }
int revision_of(Kernel kernel) { return family_of(kernel).revision; }
std::vector<std::string> parameter_names(Kernel kernel) { return describe(kernel).names; }

std::string source_of(Kernel kernel) {
  Program all{.files = family_of(kernel).files};
  all.files.insert(all.files.end(), {"types.cl", "memory.cl", "output.cl", "stream.cl", "sum_slices.cl"});
  return all.source();
}

std::vector<Variant> variants_for(const Call& call, const DeviceTraits& device) {
  std::vector<Variant> variants = describe(call.kernel).variants.at(call.precision);
  family_of(call.kernel).space.narrow(variants, call, device);
  return variants;
}

std::optional<std::string> broken_rule(Kernel kernel, Precision precision, const Parameters& parameters) {
  const Description& description = describe(kernel);
  for (const std::string& name : description.names) {
    if (!parameters.contains(name)) return "parameter " + name + " is missing";
  }
  for (const auto& entry : parameters) {
    if (parameters.size() == description.names.size()) break;
    if (std::count(description.names.begin(), description.names.end(), entry.first) == 0) {
      return name_of(kernel) + " has no parameter " + entry.first;
    }
  }
  if (auto outside = value_outside(description.variants.at(precision), parameters)) return outside;
  if (const char* rule = family_of(kernel).space.broken_rule(precision, parameters)) return rule;
  return std::nullopt;
}

std::optional<std::string> exceeded_limit(Kernel kernel, Precision precision, const Parameters& parameters,
                                          const DeviceTraits& device) {
  const Needs needs = family_of(kernel).space.needs(precision, parameters);
  std::size_t local_bytes = device.local_memory_bytes;
  if (needs.min_capability > 0) {
    const int capability = compute_capability(device);
    if (capability < needs.min_capability || capability > needs.max_capability) {
      return "this variant needs an NVIDIA GPU of compute capability " +
             std::to_string(needs.min_capability / 10) +
             (needs.min_capability == needs.max_capability ? ".0" : ".0 or later");
    }
    local_bytes = local_bytes_for_ptx(capability);
  }
  const auto exceeds = [](int wanted, std::size_t limit) {
    return limit > 0 && static_cast<std::size_t>(wanted) > limit;
  };
  if (exceeds(needs.work_group_size, device.max_work_group_size)) {
    return "a work-group of " + std::to_string(needs.work_group_size) + " is above the device's limit of " +
           std::to_string(device.max_work_group_size);
  }
  if (exceeds(needs.local_bytes, local_bytes)) {
    return std::to_string(needs.local_bytes) + " bytes of local memory are above the device's limit of " +
           std::to_string(local_bytes);
  }
  return std::nullopt;
}

std::optional<std::string> why_unusable(const Call& call, const Parameters& parameters,
                                        const DeviceTraits& device) {
  if (auto rule = broken_rule(call.kernel, call.precision, parameters)) return rule;
  return exceeded_limit(call.kernel, call.precision, parameters, device);
}

bool is_worth_trying(const Call& call, const Parameters& parameters, const DeviceTraits& device) {
  return !value_outside(variants_for(call, device), parameters);
}

bool is_portable(Kernel kernel, const Parameters& parameters) {
  return family_of(kernel).space.needs(Precision::kSingle, parameters).min_capability == 0;
}

Parameters safe_parameters(Kernel kernel, Precision /*precision*/) {
  return with_own_names(kernel, family_of(kernel).space.smallest(16));
}

std::vector<Parameters> starting_points(const Call& call, const DeviceTraits& device) {
  const ParameterSpace& space = family_of(call.kernel).space;
  const std::vector<Variant> offered = variants_for(call, device);
  std::vector<Parameters> points;
  for (const Parameters& guess : space.guesses(call, device)) {
    Parameters point = with_own_names(call.kernel, guess);
    if (!why_unusable(call, point, device) && !value_outside(offered, point))
      points.push_back(std::move(point));
  }
  const auto portable = [&](const Parameters& point) { return is_portable(call.kernel, point); };
  for (const int work_group_size : {16, 1}) {
    Parameters point = with_own_names(call.kernel, space.smallest(work_group_size));
    if (std::none_of(points.begin(), points.end(), portable) && !why_unusable(call, point, device)) {
      points.push_back(std::move(point));
    }
  }
  const auto first = std::find_if(points.begin(), points.end(), portable);
  if (first == points.end())
    throw Error(kInvalidParameters, device.name + " is too small for " + name_of(call.kernel));
  std::rotate(points.begin(), first, first + 1);
  return points;
}

Parameters default_parameters(const Call& call, const DeviceTraits& device) {
  return starting_points(call, device).front();
}

std::array<std::vector<std::size_t>, 3> tile_sizes(Kernel kernel, Precision /*precision*/,
                                                   const Parameters& parameters) {
  return family_of(kernel).space.tile_sizes(parameters);
}

}  // namespace ocltune::blas
