#pragma once

#include <functional>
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

  // Throws Error for a routine that CLBlast lacks.
  void run(const blas::Call& call) const { bind(call)(); }
  // The same call for later.
  std::function<void()> bind(const blas::Call& call) const;

 private:
  Library& library_;
  cl_device_id device_;
  cl_command_queue queue_;
  Precision precision_;
};

// The same call with every size 0.
blas::Call compile_only(blas::Call call);

}  // namespace ocltune::kernels::clblast
