#pragma once

#include "kernels/blas/elements.hpp"
#include "kernels/blas/runtime/device.hpp"
#include "kernels/blas/runtime/plan.hpp"
#include "ocltune/blas/tuning.hpp"

namespace ocltune::blas {

// What a configuration asks of a device.
struct Needs {
  int work_group_size = 1;
  int local_bytes = 0;
  // NVIDIA's compute capabilities that can run it; 0 for portable code.
  int min_capability = 0, max_capability = 0;
};

using TileSizes = std::array<std::vector<std::size_t>, 3>;

// The tuning space of one kernel. Parameters given to it have every name, with values from the axes.
class ParameterSpace {
 public:
  virtual ~ParameterSpace() = default;

  // Every value that is legal on some device.
  virtual std::vector<Variant> variants(Precision precision) const = 0;
  // Removes the variants and values that cannot pay for this call on this device.
  virtual void narrow(std::vector<Variant>& variants, const Call& call, const DeviceTraits& device) const = 0;
  // Null if none is broken.
  virtual const char* broken_rule(Precision precision, const Parameters& parameters) const = 0;
  virtual Needs needs(Precision precision, const Parameters& parameters) const = 0;
  virtual TileSizes tile_sizes(const Parameters& parameters) const = 0;

  // Guesses that the device or the precision does not allow are dropped by the caller.
  virtual std::vector<Parameters> guesses(const Call& call, const DeviceTraits& device) const = 0;
  // Parameters that were tuned for a far shape, with what depends most on the shape put right.
  virtual Parameters refitted(Parameters parameters, const Call& /*call*/,
                              const DeviceTraits& /*device*/) const {
    return parameters;
  }
  // For work-groups of 16, or of 1.
  virtual Parameters smallest(int work_group_size) const = 0;
};

// Adds the launches of a checked call to a plan.
using Planner = void (*)(Plan&, const Call&, const Parameters&, const DeviceTraits&);

struct Family {
  std::string name;
  int revision;
  const ParameterSpace& space;
  Planner planner;
  std::vector<std::string_view> files;  // Its own, beside those that all share.
};

const Family& family_of(Kernel kernel);
Plan make_plan(const Call& call, const Parameters& parameters, const DeviceTraits& device);

// The first starting point. Throws Error if the device is too small for any.
Parameters default_parameters(const Call& call, const DeviceTraits& device);
// Whether variants_for() would offer these parameters.
bool is_worth_trying(const Call& call, const Parameters& parameters, const DeviceTraits& device);
// broken_rule() or exceeded_limit().
std::optional<std::string> why_unusable(const Call& call, const Parameters& parameters,
                                        const DeviceTraits& device);

// Helpers for describing spaces.
int value_or(const Parameters& parameters, std::string_view name, int absent);
std::vector<int> powers_of_two(int from, int to);
// Keeps the values of one parameter that are at most `limit`, and always its smallest.
void cap_axis(Variant& variant, std::string_view name, std::size_t limit);
// The elements in one of a CPU's vector registers.
int native_width(Precision precision, const DeviceTraits& device);

}  // namespace ocltune::blas
