// The references of ROTG, ROTMG and ROTM, from their definitions.
#pragma once

#include "kernels/reference/plain/expectation.hpp"

namespace ocltune::kernels {

std::vector<Expectation> expected_rotation(const CaseData& data);
std::vector<Expectation> expected_modified_rotation(const CaseData& data);
// The matrix that ROTM's five numbers stand for, row by row.
std::array<double, 4> modified_rotation_matrix(const CaseData& data);

}  // namespace ocltune::kernels
