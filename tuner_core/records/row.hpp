#pragma once

#include <string>

#include "tuner_core/records/configuration.hpp"
#include "tuner_core/records/cost_constants.hpp"
#include "tuner_core/records/device.hpp"
#include "tuner_core/records/precision.hpp"
#include "tuner_core/records/problem.hpp"

namespace ocltune {

// Whom a row stands for, in the order that a look-up tries.
enum class Level { kDevice, kArchitecture, kVendor, kGeneric };

inline std::string to_string(Level level) {
  constexpr std::array kNames = {"device", "architecture", "vendor", "generic"};
  return kNames.at(static_cast<std::size_t>(level));
}

// An identity without the members that a level ignores.
inline DeviceIdentity widened(DeviceIdentity device, Level level) {
  if (level >= Level::kArchitecture) device.name.clear();
  if (level >= Level::kVendor) device.architecture.clear();
  return level == Level::kGeneric ? DeviceIdentity{} : device;
}

// What checks on the row's own device, in runs on this database, have shown of its parameters.
enum class RowStatus {
  kUnverified,
  kAgreed,  // They gave the output of most other configurations, with no reference to say that it is right.
  kVerified,
  kFailed,  // They must not run on that device, at any size.
};

inline std::string to_string(RowStatus status) {
  constexpr std::array kNames = {"unverified", "agreed", "verified", "failed"};
  return kNames.at(static_cast<std::size_t>(status));
}

// The parameters to use for one kernel, precision and problem: a device's winner, or a fallback.
struct Row {
  std::string library;
  std::string kernel;
  int revision = 0;
  Precision precision = Precision::kSingle;
  Level level = Level::kDevice;
  DeviceIdentity device;  // Widened to the level. A generic row that keeps a type is only for that type.
  Problem problem;        // All sizes are 0 in a kernel's safe default, and in a member of a set.
  Configuration configuration;

  // These describe a device's own row.
  double time_ms = 0;          // 0 if it came without a time.
  double default_time_ms = 0;  // 0 if unknown.
  RowStatus status = RowStatus::kUnverified;
  std::string origin;
  std::string driver;  // What it won or was verified with.
  std::string fingerprint;

  // The rest of its key, which a fallback has too.
  std::string source;  // As in Subject.
  std::string objective = "time";
  std::string problem_class;  // KernelInfo::class_of its problem.
  // Several users' kernels have this name, and the name alone does not mean this one.
  bool needs_source = false;

  // It passed its checks with another driver or code than today's, so its status is kUnverified.
  bool stale = false;

  // Only a member of a fitted set has these. The kernel's library chooses among the members by predicted
  // time, and a plain look-up never gives one.
  CostConstants costs;

  bool is_member() const { return !costs.empty(); }
  bool is_verified() const { return status == RowStatus::kVerified; }
  bool is_safe_default() const { return problem.size[0] == 0 && !is_member(); }
};

}  // namespace ocltune
