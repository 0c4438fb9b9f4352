// Written by scripts/generate-api from kernels/blas/routines/list.txt. Do not edit.
// clang-format off
#pragma once

#include "kernels/blas/core/routine.hpp"

namespace ocltune::blas {

extern const Routine kGemmRoutine;
extern const Routine kGemmDirectRoutine;
extern const Routine kGemvRoutine;
extern const Routine kGerRoutine;
extern const Routine kAxpyRoutine;
extern const Routine kDotRoutine;
extern const Routine kCopyRoutine;
extern const Routine kTransposeRoutine;
extern const Routine kPadRoutine;
extern const Routine kPadTransposeRoutine;
extern const Routine kScalRoutine;
extern const Routine kNrm2Routine;

}  // namespace ocltune::blas
