#pragma once

#include <string>

#include "kernels/harness/backend.hpp"
#include "kernels/reference/plain/case_data.hpp"
#include "tuner_core/verify/guarded_buffer.hpp"

namespace ocltune::kernels {

// The Harness of the routines that have no Formula. It makes their data on the host, and checks their results
// there.
class HostHarness {
 public:
  HostHarness(const Session& session, bool guarded);

  // Makes a case's data ahead of its check and timing, without using the device.
  void prepare(const Case& test);
  // As Harness's.
  double check(Backend& backend, const Case& test);
  double time(Backend& backend, const Case& test, int repeats, bool transfers);

 private:
  struct Contents {
    std::string name;
    HostOperands before;
    HostOperands verified;  // The outputs of a run that was right, which spare later ones the reference.
  };

  Contents& contents_of(const Case& test);
  blas::Call load(Backend& backend, const Case& test, const Contents& contents);
  void read_back(Backend& backend, const blas::Call& call, const HostOperands& before);
  void require_same_input(const Backend& backend, const blas::Call& call, Role role,
                          std::span<const std::byte> before);
  void require_right(const Case& test, const HostOperands& before);

  std::vector<GuardedBuffer> buffers_;
  HostOperands working_;  // The outputs, and the inputs of a backend with its own memory.
  std::vector<std::byte> piece_;
  Contents checked_, timed_;
  std::string loaded_;  // The name of the contents whose inputs are in place.
};

}  // namespace ocltune::kernels
