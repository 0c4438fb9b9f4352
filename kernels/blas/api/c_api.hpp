// What the C functions share: turning their arguments into C++ ones, and exceptions into statuses.
#pragma once

#include <functional>

#include "ocltune/blas.h"
#include "ocltune/blas.hpp"

namespace ocltune::blas {

Layout to_layout(ocltune_layout layout);
Transpose to_transpose(ocltune_transpose trans);
Side to_side(ocltune_side side);
Triangle to_uplo(ocltune_uplo uplo);
Diagonal to_diag(ocltune_diag diag);
Window to_window(const ocltune_window* window);
std::vector<BatchItem> to_items(const ocltune_batch_item* items, std::size_t count);

inline float to_scalar(float x) { return x; }
inline double to_scalar(double x) { return x; }
inline std::complex<float> to_scalar(cl_float2 x) { return {x.s[0], x.s[1]}; }
inline std::complex<double> to_scalar(cl_double2 x) { return {x.s[0], x.s[1]}; }
inline Operand to_matrix(cl_mem buffer, std::size_t offset, std::size_t ld, std::size_t batch_stride = 0) {
  return {buffer, offset, static_cast<std::ptrdiff_t>(ld), batch_stride};
}

// Runs a routine, and keeps its error and its choice for ocltune_last_error and ocltune_last_choice.
int run_for_c(cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event,
              const std::function<void(const Launch&)>& routine);

// The reference spares std::function an allocation.
template <typename Action>
int status_of_call(cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event,
                   const Action& routine) {
  return run_for_c(queue, wait_count, wait_list, event, std::cref(routine));
}

}  // namespace ocltune::blas
