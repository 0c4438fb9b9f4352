#include "kernels/builtin/kernel_infos.hpp"

#include <fmt/core.h>

#include <utility>

#include "kernels/harness/routine.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::kernels::builtin {
namespace {

std::optional<std::string> broken_rule(blas::Kernel kernel, Precision precision,
                                       const Configuration& configuration) {
  const auto parameters = to_parameters(configuration);
  if (!parameters) return "every value must be a 32-bit integer";
  return blas::broken_rule(kernel, precision, *parameters);
}

}  // namespace

blas::DeviceTraits traits_of(const Device& device) {
  const DeviceLimits& limits = device.limits;
  std::int64_t group_size = limits.max_work_group_size;
  if (limits.max_work_item_sizes[0] > 0) group_size = std::min(group_size, limits.max_work_item_sizes[0]);
  return {device.identity.type,
          device.identity.vendor,
          device.identity.architecture,
          device.identity.name,
          static_cast<std::size_t>(limits.compute_units),
          static_cast<std::size_t>(group_size),
          static_cast<std::size_t>(limits.local_memory_bytes),
          static_cast<std::size_t>(limits.native_float_width)};
}

Configuration to_configuration(const blas::Parameters& parameters) {
  Configuration configuration;
  for (const auto& [name, value] : parameters) configuration.set(name, std::int64_t{value});
  return configuration;
}

std::optional<blas::Parameters> to_parameters(const Configuration& configuration) {
  blas::Parameters parameters;
  for (const auto& [name, value] : configuration) {
    const auto* integer = std::get_if<std::int64_t>(&value);
    if (integer == nullptr || !std::in_range<int>(*integer)) return std::nullopt;
    parameters.emplace_hint(parameters.end(), name, static_cast<int>(*integer));
  }
  return parameters;
}

KernelInfo kernel_info(blas::Kernel kernel) {
  return {.library = kLibrary,
          .name = blas::name_of(kernel),
          .revision = blas::revision_of(kernel),
          .precisions = {kBlasPrecisions.begin(), kBlasPrecisions.end()},
          .parameter_names = blas::parameter_names(kernel),
          .dimensions = dimensions_of(kernel),
          .transposable_operands = transposable_operands(kernel),
          .fingerprint = content_hash(blas::source_of(kernel)),
          .suits_every_device_type = false,
          .class_of = [kernel](const Problem& problem) -> std::string {
            if (kernel != blas::Kernel::kGemv) return problem.call_class;
            const bool is_transposed = problem.trans.find_first_not_of('N') != std::string::npos;
            return is_transposed == (problem.layout == Layout::kColumnMajor) ? "along" : "across";
          },
          .safe_default =
              [kernel](Precision precision) {
                return to_configuration(blas::safe_parameters(kernel, precision));
              },
          .broken_rule =
              [kernel](Precision precision, const Configuration& configuration) {
                return broken_rule(kernel, precision, configuration);
              },
          .exceeded_limit =
              [kernel](Precision precision, const Configuration& configuration, const Device& device) {
                const auto parameters = to_parameters(configuration);
                return parameters ? blas::exceeded_limit(kernel, precision, *parameters, traits_of(device))
                                  : broken_rule(kernel, precision, configuration);
              },
          .is_portable =
              [kernel](const Configuration& configuration) {
                const auto parameters = to_parameters(configuration);
                return parameters && parameters->contains("VARIANT") &&
                       blas::is_portable(kernel, *parameters);
              },
          .work = [kernel](Precision precision,
                           const Problem& problem) { return work_of(kernel, precision, problem); }};
}

void add_kernels(Catalog& catalog) {
  for (const blas::Kernel kernel : blas::kKernels) catalog.add(kernel_info(kernel));
}

blas::Kernel kernel_named(std::string_view name) {
  for (const blas::Kernel kernel : blas::kKernels) {
    if (blas::name_of(kernel) == name) return kernel;
  }
  throw bad_input(fmt::format("unknown kernel '{}'; use one of {}", name,
                              joined(mapped(blas::kKernels, blas::name_of), ", ")));
}

}  // namespace ocltune::kernels::builtin
