// Written by scripts/generate-api from kernels/blas/routines/list.txt. Do not edit.
// clang-format off

#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {

const Routine& routine_of(Kernel kernel) {
  static constexpr std::array kRoutines = {&kGemmRoutine, &kGemmDirectRoutine, &kGemvRoutine, &kGerRoutine,
                                           &kAxpyRoutine, &kDotRoutine, &kCopyRoutine, &kTransposeRoutine,
                                           &kPadRoutine, &kPadTransposeRoutine, &kScalRoutine, &kNrm2Routine};
  const auto index = static_cast<std::size_t>(kernel);
  if (index >= kRoutines.size()) throw Error(kInvalidArgument, "not a kernel");
  return *kRoutines[index];
}

}  // namespace ocltune::blas
