#pragma once

#include "kernels/clblast/routes.hpp"
#include "kernels/clblast/routines.hpp"
#include "kernels/harness/backend.hpp"

namespace ocltune::kernels::clblast {

// TargetSpec options. The first asks for upstream's scalars, stages and kernel-only timing. The second holds
// the tuned parameters of the other families, flattened, for those whose best value depends on them.
inline constexpr const char* kUpstreamOption = "upstream";
inline constexpr const char* kCompanionsOption = "companions";

// The family's configuration on top of the spec's companions.
Settings settings_for(const TargetSpec& spec, const Configuration& configuration);

// A call as a user's program makes it. A configuration is flattened Settings.
class CallBackend : public Backend {
 public:
  CallBackend(const Session& session, const TargetSpec& spec) : Backend(session), routines_(session, spec) {}

  void build(const Configuration& configuration, const blas::Call& call) override;
  void adapt(Case& test) const override;
  void enqueue(const blas::Call& call) override { routines_.run(call); }
  std::function<void()> bind(const blas::Call& call) override { return routines_.bind(call); }

 private:
  Routines routines_;
};

// The call that runs one family's kernel. A configuration is that family's.
class FamilyBackend : public Backend {
 public:
  FamilyBackend(const Session& session, const TargetSpec& spec, const Route& route);

  void build(const Configuration& configuration, const blas::Call& call) override;
  std::vector<Case> build_checks(const Configuration& configuration, int group) override;
  void adapt(Case& test) const override;
  void enqueue(const blas::Call& call) override;

 private:
  void enqueue_batches(const blas::Call& whole);

  Routines routines_;
  TargetSpec spec_;
  const Route& route_;
  Check check_ = Check::kOwnRoutine;
};

}  // namespace ocltune::kernels::clblast
