#pragma once

#include <memory>

#include "kernels/clblast/routes.hpp"
#include "tuner_core/target.hpp"

namespace ocltune::kernels::clblast {

// With this TargetSpec option, a call's breakdown names its kernels without running them.
inline constexpr const char* kDryOption = "dry";

// A call as a user's program makes it; see CallBackend.
std::unique_ptr<Runner> open_call(const Session& session, const TargetSpec& spec, blas::Kernel kernel);
// One family's kernel. It fails a candidate that should have run that kernel and did not.
std::unique_ptr<Runner> open_family(const Session& session, const TargetSpec& spec, const Route& route);

// gemm_routine. A threshold's time is the geometric mean over threshold_sizes() of the kernel that it picks,
// or upstream's score.
std::unique_ptr<Runner> open_threshold(const Session& session, const TargetSpec& spec, const Route& route);
std::vector<std::int64_t> threshold_sizes(const TargetSpec& spec, const Problem& problem);

// trsv_routine and xconvgemm, whose results are small enough to compare on the host.
std::unique_ptr<Runner> open_host_checked(const Session& session, const TargetSpec& spec);

}  // namespace ocltune::kernels::clblast
