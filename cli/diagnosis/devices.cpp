#include <fmt/core.h>

#include "cli/diagnosis/findings.hpp"
#include "cli/target_options.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/worker/batch.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune::cli {
namespace {

constexpr const char* kMendDriver = "update or reinstall that driver, and send this report to its maker if that fails";

// What went wrong in a worker on the device, if anything.
std::optional<std::string> try_in_worker(const Device& device, const std::function<void(Worker&)>& steps) {
  try {
    Pool pool({device}, 1);
    run_job<bool>(pool, [steps](Worker& worker) {
      steps(worker);
      return true;
    });
    return std::nullopt;
  } catch (const CandidateFailure& failure) {
    return fmt::format("a small known kernel gave {}: {}", to_string(failure.outcome()), failure.what());
  } catch (const Error& error) {
    const std::string message = error.what();
    return message.substr(0, message.rfind("; run 'ocltune doctor'"));
  }
}

}  // namespace

std::vector<Device> examine_devices(const DeviceListing& listing, Findings& findings) {
  for (const std::string& fault : listing.faults) findings.push_back({Severity::kProblem, "driver", fault, kMendDriver});
  std::vector<Device> working;
  for (const Device& device : listing.devices) {
    const std::string name = fmt::format("{} ({}, {}, driver {})", device.index, device.identity.name, device.platform,
                                         device.driver);
    if (const auto error = try_in_worker(device, &Worker::self_test)) {
      findings.push_back({Severity::kProblem, "device", fmt::format("{}: {}", name, *error), kMendDriver});
      continue;
    }
    working.push_back(device);
    findings.push_back({Severity::kOk, "device", name + " runs a small known kernel correctly"});
    if (device.has_fp64) continue;
    findings.push_back({Severity::kNote, "device", fmt::format("{} has no fp64", device.index),
                        "use precisions 16, 32 and 3232 there, or another --device for 64 and 6464"});
  }
  return working;
}

void examine_clblast(const Arguments& arguments, const std::vector<Device>& working, Findings& findings) {
  std::optional<std::string> error;
  try {
    const TargetSpec spec = make_spec(arguments, find_kernel(kernels::catalog(), "clblast", "xaxpy"), Precision::kSingle);
    kernels::make_target(spec);
    if (!working.empty()) error = try_in_worker(working.front(), [spec](Worker& worker) { worker.use(spec, {}); });
  } catch (const Error& absent) {
    error = absent.what();
  }
  if (!error) {
    findings.push_back({Severity::kOk, "clblast", working.empty() ? "found" : "found, and it loads"});
    return;
  }
  findings.push_back({Severity::kNote, "clblast", *error,
                      fix_for_load_error(*error, "only --library clblast needs it; install libclblast1 or pass --clblast")});
}

}  // namespace ocltune::cli
