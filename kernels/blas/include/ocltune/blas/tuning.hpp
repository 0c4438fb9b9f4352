// What a tuner must know of the kernels. Nothing here calls OpenCL.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

inline constexpr std::array kKernels = {Kernel::kGemm,      Kernel::kGemmDirect,  Kernel::kGemv, Kernel::kGer,
                                        Kernel::kAxpy,      Kernel::kDot,         Kernel::kCopy, Kernel::kPad,
                                        Kernel::kTranspose, Kernel::kPadTranspose};

// A limit of zero is unknown, and is not applied.
struct DeviceTraits {
  std::string type, vendor, architecture, name;
  std::size_t compute_units = 0;
  std::size_t max_work_group_size = 0;  // In one dimension, which is all that the kernels use.
  std::size_t local_memory_bytes = 0;
  std::size_t native_float_width = 0;
};

struct Axis {
  std::string name;
  std::vector<int> values;
};

// One way to write a kernel. A parameter without an axis does not apply to it and is pinned to 0.
struct Variant {
  int id = 0;  // The value of the parameter VARIANT.
  std::string name;
  std::vector<Axis> axes;
};

// "xgemm", "padtranspose" and so on.
std::string name_of(Kernel kernel);
// Raised when a parameter changes meaning.
int revision_of(Kernel kernel);
// VARIANT comes first.
std::vector<std::string> parameter_names(Kernel kernel);
// All the OpenCL source that the kernel can run, for fingerprints.
std::string source_of(Kernel kernel);

// The variants and values worth searching for a call on a device. Combinations are still subject to
// broken_rule and exceeded_limit.
std::vector<Variant> variants_for(const Call& call, const DeviceTraits& device);
// The rule that parameters break on every device, if any.
std::optional<std::string> broken_rule(Kernel kernel, Precision precision, const Parameters& parameters);
// Why a device cannot run parameters that break no rule, if so.
std::optional<std::string> exceeded_limit(Kernel kernel, Precision precision, const Parameters& parameters,
                                          const DeviceTraits& device);
// False for variants tied to one architecture.
bool is_portable(Kernel kernel, const Parameters& parameters);

// Small portable parameters that any device can run.
Parameters safe_parameters(Kernel kernel, Precision precision);
// Rules of thumb that fit the device, from no measurement. The first is the portable default.
std::vector<Parameters> starting_points(const Call& call, const DeviceTraits& device);
// What the library would run: a row of the table in use, else the first starting point.
Parameters parameters_in_force(const Call& call, const DeviceTraits& device);

// For m, n and k, the block sizes at whose multiples the code takes another path.
std::array<std::vector<std::size_t>, 3> tile_sizes(Kernel kernel, Precision precision,
                                                   const Parameters& parameters);

}  // namespace ocltune::blas
