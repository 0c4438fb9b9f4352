#pragma once

#include "ocltune/blas/call.hpp"

namespace ocltune::kernels {

// The values of CBLAS's enumerations, which CLBlast shares.
inline int code_of(Layout layout) { return layout == Layout::kRowMajor ? 101 : 102; }
inline int code_of(blas::Transpose transpose) { return 111 + static_cast<int>(transpose); }

}  // namespace ocltune::kernels
