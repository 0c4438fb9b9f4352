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
extern const Routine kVectorCopyRoutine;
extern const Routine kSwapRoutine;
extern const Routine kHadRoutine;
extern const Routine kRotRoutine;
extern const Routine kRotgRoutine;
extern const Routine kRotmRoutine;
extern const Routine kRotmgRoutine;
extern const Routine kAsumRoutine;
extern const Routine kSumRoutine;
extern const Routine kAmaxRoutine;
extern const Routine kAminRoutine;
extern const Routine kMaxRoutine;
extern const Routine kMinRoutine;
extern const Routine kGbmvRoutine;
extern const Routine kSymvRoutine;
extern const Routine kSbmvRoutine;
extern const Routine kSpmvRoutine;
extern const Routine kHemvRoutine;
extern const Routine kHbmvRoutine;
extern const Routine kHpmvRoutine;
extern const Routine kTrmvRoutine;
extern const Routine kTbmvRoutine;
extern const Routine kTpmvRoutine;
extern const Routine kTrsvRoutine;
extern const Routine kTbsvRoutine;
extern const Routine kTpsvRoutine;
extern const Routine kSyrRoutine;
extern const Routine kSprRoutine;
extern const Routine kHerRoutine;
extern const Routine kHprRoutine;
extern const Routine kSyr2Routine;
extern const Routine kSpr2Routine;
extern const Routine kHer2Routine;
extern const Routine kHpr2Routine;
extern const Routine kSymmRoutine;
extern const Routine kHemmRoutine;
extern const Routine kSyrkRoutine;
extern const Routine kHerkRoutine;
extern const Routine kSyr2kRoutine;
extern const Routine kHer2kRoutine;
extern const Routine kGemmtRoutine;
extern const Routine kTrmmRoutine;
extern const Routine kTrsmRoutine;
extern const Routine kGemmStridedBatchedRoutine;
extern const Routine kGemmBatchedRoutine;
extern const Routine kAxpyBatchedRoutine;
extern const Routine kIm2colRoutine;
extern const Routine kCol2imRoutine;
extern const Routine kConvgemmRoutine;

}  // namespace ocltune::blas
