#pragma once

#include <vector>

#include "kernels/clblast/routes.hpp"

namespace ocltune::kernels::clblast {

// Leaves out of a case what CLBlast does not promise: negative increments, fp32 sums of halves, and that
// GEMV ignores its output when beta is 0.
void fit_to_library(Case& test);

// The cases of one check. For Check::kBatched each is two batches as one call, which repeat the operand
// that they share; for Check::kSyrk each is a product of A with its own transpose.
std::vector<Case> check_cases(const Route& route, Check check, Precision precision, const Settings& settings);

// What the other families are set to during a check.
Settings check_settings(Check check, Settings settings);

}  // namespace ocltune::kernels::clblast
