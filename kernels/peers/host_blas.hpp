// Which BLAS the host has, and whether it uses the whole CPU.
#pragma once

#include <string>

#include "tuner_core/platform/shared_library.hpp"

namespace ocltune::kernels::peers {

// Throws Error if there is none.
SharedLibrary load_cblas();

// What the library does not tell is empty or 0.
struct HostBlas {
  std::string name;
  std::string version;
  std::string kernel;  // The kind of CPU whose code it chose, such as "Haswell".
  std::string path;
  int kernel_bits = 0;  // The width of that code's vectors.
  int cpu_bits = 0;     // The width of this CPU's.

  bool is_narrower_than_cpu() const { return kernel_bits != 0 && kernel_bits < cpu_bits; }
};

// Of the library that load_cblas gives. Throws as that does.
HostBlas describe_host_blas();

}  // namespace ocltune::kernels::peers
