#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "kernels/harness/harness.hpp"
#include "tuner_core/target.hpp"

namespace ocltune::kernels {

// The TargetSpec option that makes Runner::time include the copies to and from the host.
inline constexpr const char* kTransfersOption = "transfers";

// The Runner of every BLAS routine, whichever Backend runs it.
class RoutineRunner : public Runner {
 public:
  RoutineRunner(const Session& session, blas::Kernel kernel, const TargetSpec& spec,
                std::unique_ptr<Backend> backend);

  void prepare(const Problem& problem) override;
  void build(const Configuration& configuration, const Problem& problem) override;
  void warm_up() override;
  double run_checked(const Problem& problem) override;
  double time(const Problem& problem, int repeats) override;
  void build_checks(const Configuration& configuration, int group) override;
  int run_checks(int group) override;

 private:
  Case case_for(const Problem& problem) const;

  blas::Kernel kernel_;
  Precision precision_;
  bool on_cpu_;
  bool simulated_;
  bool transfers_;
  std::unique_ptr<Backend> backend_;
  Harness harness_;
  std::map<Problem, std::vector<std::uint32_t>> checksums_;
  Problem built_for_;
  std::map<int, std::vector<Case>> checks_;
};

}  // namespace ocltune::kernels
