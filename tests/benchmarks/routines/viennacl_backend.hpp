#pragma once

#include <memory>

#include "kernels/harness/backend.hpp"

namespace ocltune::kernels {

// ViennaCL's column-major fp32 GEMM and GEMV, with alpha 1 and beta 0.
std::unique_ptr<Backend> open_viennacl(const Session& session);

}  // namespace ocltune::kernels
