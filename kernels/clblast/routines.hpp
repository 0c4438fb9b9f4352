#pragma once

#include <string>

#include "kernels/clblast/library.hpp"
#include "kernels/reference/case.hpp"
#include "tuner_core/opencl/session.hpp"

namespace ocltune::kernels::clblast {

// CLBlast's public routines in one precision. They enqueue, and throw CandidateFailure.
// Given a size of 0, each only compiles its program: the library does that before it looks at sizes.
class Routines {
 public:
  Routines(const Session& session, const TargetSpec& spec);

  void apply(const Settings& settings) { library_.apply(device_, precision_, settings); }
  const Configuration& shipped(const std::string& family) {
    return library_.shipped(device_, precision_, family);
  }

  // Throws Error for the padding kernels, which have no routine.
  void run(const blas::Call& call) const;
  // `batches` GEMMs on tightly packed operands that follow each other.
  void gemm_batched(const blas::Call& call, std::size_t batches) const;
  // One triangle of C = alpha op(A) op(A)^T + beta C.
  void syrk(const blas::Call& call, bool upper) const;
  // Solves A c = c, with A of size m.
  void trsv(const blas::Call& call, bool upper) const;
  // Correlates square images of side m and n channels with k kernels of 3x3.
  void convgemm(const blas::Call& call, std::size_t batches) const;

 private:
  template <typename... Arguments>
  void invoke(const blas::Call& call, const char* routine, Arguments... arguments) const;

  Library& library_;
  cl_device_id device_;
  cl_command_queue queue_;
  Precision precision_;
};

// The same call with every size 0.
blas::Call compile_only(blas::Call call);

}  // namespace ocltune::kernels::clblast
