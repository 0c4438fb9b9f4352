#include <fmt/core.h>

#include "cli/diagnosis/findings.hpp"
#include "tuner_core/worker/batch.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune::cli {
namespace {

constexpr const char* kMendDriver =
    "update or reinstall that driver, and send this report to its maker if that fails";

// What goes wrong with a small known kernel on the device, if anything.
std::optional<std::string> self_test_error(const Device& device, int& loop_limit) {
  try {
    Pool pool({device}, 1);
    loop_limit = run_job<int>(pool, [](Worker& worker) {
      worker.self_test();
      return worker.loop_limit();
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

int examine_devices(const DeviceListing& listing, Findings& findings) {
  for (const std::string& fault : listing.faults)
    findings.push_back({Severity::kProblem, "driver", fault, kMendDriver});
  int working = 0;
  for (const Device& device : listing.devices) {
    const std::string name = fmt::format("{} ({}, {}, driver {})", device.index, device.identity.name,
                                         device.platform, device.driver);
    int loop_limit = 0;
    if (const auto error = self_test_error(device, loop_limit)) {
      findings.push_back({Severity::kProblem, "device", fmt::format("{}: {}", name, *error), kMendDriver});
      continue;
    }
    ++working;
    findings.push_back({Severity::kOk, "device", name + " runs a small known kernel correctly"});
    if (loop_limit > 0) {
      findings.push_back(
          {Severity::kNote, "device",
           fmt::format("{} has a driver that ends a kernel's loops after {} rounds, with no error",
                       device.index, loop_limit),
           "ocltune's library splits or refuses longer work there; other kernels give wrong results, so "
           "prefer "
           "PoCL on a CPU"});
    }
    if (device.has_fp64) continue;
    findings.push_back({Severity::kNote, "device", fmt::format("{} has no fp64", device.index),
                        "use precisions 16, 32 and 3232 there, or another --device for 64 and 6464"});
  }
  return working;
}

}  // namespace ocltune::cli
