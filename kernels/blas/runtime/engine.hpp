#pragma once

#include "kernels/blas/runtime/handles.hpp"
#include "kernels/blas/runtime/plan.hpp"
#include "kernels/blas/runtime/recent.hpp"
#include "kernels/blas/runtime/scratch_pool.hpp"
#include "ocltune/blas/tuning.hpp"

namespace ocltune::blas {

// Runs plans on one device of one context. Thread-safe.
class Engine {
 public:
  Engine(cl_context context, cl_device_id device);

  cl_context context() const { return context_.get(); }
  cl_device_id device() const { return device_; }
  const DeviceTraits& traits() const { return traits_; }

  void compile(const Plan& plan);
  void submit(const Plan& plan, const Launch& launch);

 private:
  struct Built {
    OwnedProgram program;
    std::mutex mutex;  // A kernel's arguments are shared state from the first one set until its launch.
    std::map<std::string, OwnedKernel> kernels;
  };

  std::vector<std::shared_ptr<Built>> programs_of(const Plan& plan);

  OwnedContext context_;
  cl_device_id device_;
  DeviceTraits traits_;
  bool has_fp64_;
  Recent<std::string, Built> programs_;
  ScratchPool scratch_;
};

}  // namespace ocltune::blas
