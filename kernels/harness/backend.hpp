#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "kernels/reference/case.hpp"
#include "kernels/reference/data.hpp"
#include "tuner_core/opencl/session.hpp"
#include "tuner_core/records/configuration.hpp"

namespace ocltune::kernels {

// The whole of each operand's buffer, by Role.
using HostOperands = std::array<std::vector<std::byte>, kAllRoles.size()>;

// An implementation of the routines. The defaults suit one that works on OpenCL buffers.
// Its calls throw CandidateFailure or Error, as a Runner's do.
class Backend {
 public:
  explicit Backend(const Session& session) : session_(session) {}
  virtual ~Backend() = default;

  // Compiles what `call` needs, and makes these the parameters of later calls.
  virtual void build(const Configuration& /*configuration*/, const blas::Call& /*call*/) {}
  // The same for one group of a winner's checks, which it returns.
  virtual std::vector<Case> build_checks(const Configuration& /*configuration*/, int /*group*/) { return {}; }
  // Fits the case of a timed problem to what the implementation promises.
  virtual void adapt(Case& /*test*/) const {}

  virtual void enqueue(const blas::Call& call) = 0;
  // The same call with its set-up done, for a timed loop. It lasts until the next call or other data.
  virtual std::function<void()> bind(const blas::Call& call);
  virtual void wait();

  // If so, it ignores the call's buffers and works on what upload() gave it.
  virtual bool has_own_memory() const { return false; }
  // Asked of such a backend before an operand gets new data: the first `bytes` of `content`, or with no
  // `content` some other data. True if the backend has put that in place, and needs no upload.
  virtual bool provide(Role /*role*/, std::size_t /*bytes*/, const std::optional<Source>& /*content*/) {
    return false;
  }
  // `host` stays valid until the next upload of that operand. Neither call need wait.
  virtual void upload(const blas::Call& call, Role role, std::span<std::byte> host);
  virtual void download(const blas::Call& call, Role role, std::span<std::byte> host);

 protected:
  const Session& session() const { return session_; }

 private:
  Session session_;
};

}  // namespace ocltune::kernels
