#include "tuner_core/measure/capacity.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tuner_core/platform/host.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune {
namespace {

constexpr double kMebibyte = 1024 * 1024;

double host_bytes_of(const Footprint& footprint, const Device& device) {
  const bool shared = device.is_cpu() || device.limits.shares_host_memory;
  return static_cast<double>(footprint.host_bytes) +
         (shared ? static_cast<double>(footprint.device_bytes) : 0);
}

}  // namespace

void require_support(const Target& target, Precision precision, const Device& device) {
  std::optional<std::string> reason = target.unsupported(device);
  if (needs_fp64(precision) && !device.has_fp64) reason = "it has no fp64";
  if (!reason) return;
  throw Error(
      ErrorKind::kNoDevice,
      fmt::format("device '{}' cannot run {} in precision {}: {}; choose another --precision or --device",
                  device.identity.name, target.info().name, to_string(precision), *reason));
}

void require_fit(const Target& target, const Problem& problem, const Device& device) {
  const Footprint footprint = target.footprint(problem);
  const auto require = [&](double needed, std::int64_t limit, std::string_view what) {
    if (limit == 0 || needed <= static_cast<double>(limit)) return;
    throw bad_input(
        fmt::format("size {} needs {:.0f} MiB {}, and the limit is {:.0f} MiB; choose a smaller size",
                    size_text(problem), needed / kMebibyte, what, limit / kMebibyte));
  };
  require(footprint.largest_buffer_bytes, device.limits.max_allocation_bytes, "in one device buffer");
  require(footprint.device_bytes, device.limits.global_memory_bytes, "of device memory");
  require(host_bytes_of(footprint, device), usable_memory_bytes(), "of host memory");
}

int workers_that_fit(const Footprint& footprint, const Device& device) {
  constexpr double kUsableShare = 0.8;
  constexpr double kCompilerBytes = 400 * kMebibyte;
  constexpr double kLargestContextBytes = 600 * kMebibyte;
  constexpr double kMostWorkers = 1024;
  double workers = kUsableShare * usable_memory_bytes() / (host_bytes_of(footprint, device) + kCompilerBytes);
  const auto device_memory = static_cast<double>(device.limits.global_memory_bytes);
  if (!device.is_cpu() && device_memory > 0) {
    const double context_bytes = std::min(kLargestContextBytes, device_memory / 16);
    workers = std::min(workers, kUsableShare * device_memory / (footprint.device_bytes + context_bytes));
  }
  return static_cast<int>(std::clamp(workers, 1.0, kMostWorkers));
}

}  // namespace ocltune
