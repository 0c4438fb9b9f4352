// What the peer `cblas` really is, which decides whether a comparison with it is fair.
#pragma once

#include <optional>
#include <vector>

#include "cli/bench/report.hpp"
#include "kernels/peers/host_blas.hpp"

namespace ocltune::cli::bench {

// Empty unless it ran, so this process loads only a library that has worked in a worker.
std::optional<kernels::peers::HostBlas> host_blas_of(const std::vector<Run>& runs);

void print_host_blas(const kernels::peers::HostBlas& blas);
Json host_blas_json(const kernels::peers::HostBlas& blas);
void warn_if_narrower_than_cpu(const kernels::peers::HostBlas& blas);

}  // namespace ocltune::cli::bench
