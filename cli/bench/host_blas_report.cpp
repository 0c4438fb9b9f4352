#include "cli/bench/host_blas_report.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "tuner_core/platform/environment.hpp"

namespace ocltune::cli::bench {

std::optional<kernels::peers::HostBlas> host_blas_of(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    for (const Result& result : run.results) {
      if (result.implementation == "cblas" && result.passed()) return kernels::peers::describe_host_blas();
    }
  }
  return std::nullopt;
}

void print_host_blas(const kernels::peers::HostBlas& blas) {
  print_line(fmt::format(
      "cblas is {}{}, with {}, from {}", blas.name, blas.version.empty() ? "" : " " + blas.version,
      blas.kernel.empty() ? "a kernel that it does not name" : "its kernel for " + blas.kernel, blas.path));
}

Json host_blas_json(const kernels::peers::HostBlas& blas) {
  return {{"name", blas.name},
          {"version", blas.version},
          {"kernel", blas.kernel},
          {"path", blas.path},
          {"narrower_than_cpu", blas.is_narrower_than_cpu()}};
}

void warn_if_narrower_than_cpu(const kernels::peers::HostBlas& blas) {
  if (!blas.is_narrower_than_cpu()) return;
  std::string fix = "name a newer library in OCLTUNE_CBLAS";
  for (const char* variable : {"OPENBLAS_CORETYPE", "BLIS_ARCH_TYPE", "MKL_ENABLE_INSTRUCTIONS"}) {
    if (environment_value(variable)) fix = fmt::format("unset {}, or {}", variable, fix);
  }
  print_warning(
      fmt::format("{}'s kernel for {} uses {}-bit vectors and this CPU has {}-bit ones, so the comparison "
                  "flatters ocltune; {}",
                  blas.name, blas.kernel, blas.kernel_bits, blas.cpu_bits, fix));
}

}  // namespace ocltune::cli::bench
