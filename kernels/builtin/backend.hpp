#pragma once

#include "kernels/harness/backend.hpp"

namespace ocltune::kernels::builtin {

// In a TargetSpec: keep what is built in the library's disk cache.
inline constexpr const char* kCacheOption = "cache";
// The table that gives the parameters of the routines that a routine calls.
inline constexpr const char* kTableOption = "table";

// Runs ocltune::blas with explicit parameters.
class BlasBackend : public Backend {
 public:
  BlasBackend(const Session& session, blas::Kernel kernel, Precision precision, bool uses_cache = false);
  ~BlasBackend() override;

  void build(const Configuration& configuration, const blas::Call& call) override;
  std::vector<Case> build_checks(const Configuration& configuration, int group) override;
  void enqueue(const blas::Call& call) override;

 private:
  blas::Kernel kernel_;
  Precision precision_;
  blas::Parameters parameters_;
};

}  // namespace ocltune::kernels::builtin
