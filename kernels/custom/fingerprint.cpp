#include "kernels/custom/fingerprint.hpp"

#include <fmt/core.h>

#include "tuner_core/records/text.hpp"

namespace ocltune::custom {
namespace {

std::string identify(const Argument& argument) {
  const std::string type = fmt::format("{}x{} ", argument.type.component, argument.type.components);
  if (const auto* scalar = std::get_if<ScalarArgument>(&argument.kind)) {
    return type + "scalar " +
           content_hash({reinterpret_cast<const char*>(scalar->value.data()), scalar->value.size()});
  }
  if (const auto* local = std::get_if<LocalArgument>(&argument.kind))
    return type + "local " + local->count.text();
  const VectorArgument& vector = *argument.vector();
  return type + fmt::format("vector {} {} {} [{}] [{}] {} {}", vector.count, vector.read_only, vector.output,
                            identify(vector.fill), vector.expected ? identify(*vector.expected) : "",
                            static_cast<int>(vector.tolerance.comparison), vector.tolerance.threshold);
}

}  // namespace

std::string fingerprint_of(const Spec& spec) {
  std::string hashes;
  const auto add = [&](const std::string& part) { hashes += content_hash(part); };
  for (const KernelSource& source : {spec.kernel, spec.reference.value_or(KernelSource())}) {
    add(source.name);
    add(source.text);
  }
  add(spec.compiler_options);
  for (const std::int64_t size : spec.problem_size) add(std::to_string(size));
  for (const LaunchDimension& extent : spec.extents) {
    add(fmt::format("{} [{}] [{}]", static_cast<int>(extent.rule), extent.local.text(), extent.size.text()));
    for (const Expression& divisor : extent.divisors) add(divisor.text());
  }
  for (const Argument& argument : spec.arguments) add(identify(argument));
  return content_hash(hashes);
}

}  // namespace ocltune::custom
