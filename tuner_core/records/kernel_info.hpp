#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tuner_core/records/configuration.hpp"
#include "tuner_core/records/cost_constants.hpp"
#include "tuner_core/records/device.hpp"
#include "tuner_core/records/precision.hpp"
#include "tuner_core/records/problem.hpp"

namespace ocltune {

struct Upstream;

// What one run must do at the least: arithmetic, and bytes through device memory.
struct Work {
  double flops = 0;
  double bytes = 0;
};

// What is known of a kernel without a device.
struct KernelInfo {
  std::string library;
  std::string name;
  int revision = 1;  // Raised when a parameter changes meaning.
  std::vector<Precision> precisions;
  std::vector<std::string> parameter_names;
  int dimensions = 3;
  int transposable_operands = 0;  // The length of Problem::trans.

  // These describe the call of a built-in kernel.
  std::string routine;             // Its name in BLAS, without a precision's letter.
  std::string size_names;          // A letter for each of its sizes, as BLAS names them.
  bool has_layout = true;          // Vectors have none.
  std::vector<std::string> flags;  // Those of kCallFlags that it takes.
  std::string batched_kernel;      // The one that runs a batch of such calls, if any. It may be this one.
  bool calls_others = false;       // Part of its time is spent in kernels that are tuned on their own.

  // As Subject::source.
  std::string source;
  // Target::fingerprint in this build, for a kernel that is compiled into it. Empty for the others.
  std::string fingerprint;
  // False if its code for one type of device is slow on another, so that a generic row must keep its type.
  bool suits_every_device_type = true;

  // Problems of different classes never share a row.
  std::function<std::string(const Problem&)> class_of = [](const Problem& problem) {
    return problem.call_class;
  };
  // Adds the parameters that a stored configuration lacks because they came later, with the values that
  // leave it running as it did.
  std::function<Configuration(const Configuration&)> completed = [](const Configuration& stored) {
    return stored;
  };
  // Parameters that run on any device.
  std::function<Configuration(Precision)> safe_default;
  // The rule that a configuration breaks on every device, if any.
  std::function<std::optional<std::string>(Precision, const Configuration&)> broken_rule;
  // Why a device cannot run a configuration that breaks no rule, if so. Unknown limits are not applied.
  std::function<std::optional<std::string>(Precision, const Configuration&, const Device&)> exceeded_limit;
  // False for code tied to one architecture, which must never become a vendor or generic row.
  std::function<bool(const Configuration&)> is_portable = [](const Configuration&) { return true; };
  // The harm done elsewhere by a configuration that this kernel's own routine runs rightly, if any. Such a
  // one never becomes a row.
  std::function<std::optional<std::string>(const Configuration&)> side_effect = [](const Configuration&) {
    return std::nullopt;
  };
  // Why these cannot be the costs of a configuration that breaks no rule, if so. Empty without a cost model.
  std::function<std::optional<std::string>(Precision, const Configuration&, const CostConstants&,
                                           const Device&)>
      flaw_in_costs;
  std::function<Work(Precision, const Problem&)> work = [](Precision, const Problem&) { return Work{}; };
  const Upstream* upstream = nullptr;  // Only for another project's kernel.
};

// The kernels that a program knows. Users' kernels are not among them.
class Catalog {
 public:
  void add(KernelInfo kernel) { kernels_.push_back(std::move(kernel)); }
  const std::vector<KernelInfo>& kernels() const { return kernels_; }

  // Null if there is no such kernel.
  const KernelInfo* find(std::string_view library, std::string_view name) const {
    for (const KernelInfo& kernel : kernels_) {
      if (kernel.library == library && kernel.name == name) return &kernel;
    }
    return nullptr;
  }

 private:
  std::vector<KernelInfo> kernels_;
};

}  // namespace ocltune
