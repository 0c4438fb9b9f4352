#pragma once

#include "kernels/reference/plain/expectation.hpp"

namespace ocltune::kernels {

// The reference of IM2COL, COL2IM and CONVGEMM.
Expectation expected_of_window(const CaseData& data);

}  // namespace ocltune::kernels
