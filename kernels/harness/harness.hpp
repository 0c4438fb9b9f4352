#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "kernels/harness/backend.hpp"
#include "kernels/harness/host_harness.hpp"
#include "kernels/harness/inspector.hpp"
#include "kernels/reference/reference.hpp"
#include "tuner_core/verify/guarded_buffer.hpp"

namespace ocltune::kernels {

// Runs a Backend on guarded buffers of generated data, to check it or to time it. The data of a routine with
// a Formula is made and checked on the device.
class Harness {
 public:
  // Compiles, without using the device. `guarded` is as for GuardedBuffer.
  Harness(const Session& session, Precision precision, bool guarded = true);

  // The host's work ahead of a case's check. Returns the checksums to give to check(), if the case has any.
  std::vector<std::uint32_t> prepare(const Case& test);

  // Runs a case once and returns the milliseconds of the run alone. Throws CandidateFailure unless every
  // output element is right and every other byte unchanged. `checksums` are the reference's, if worked out.
  double check(Backend& backend, const Case& test, std::span<const std::uint32_t> checksums = {});

  // The mean milliseconds of back-to-back calls on real-valued data. With `transfers`, each call also
  // copies the operands that it reads from the host, and its output back.
  double time(Backend& backend, const Case& test, int repeats, bool transfers = false);

 private:
  double check_on_device(Backend& backend, const Case& test, std::span<const std::uint32_t> checksums);
  blas::Call load(Backend& backend, const Reference& reference, bool transfers);
  std::span<std::byte> host_copy(Role role);
  std::optional<std::string> find_fault(const Reference& reference, std::span<const std::uint32_t> checksums);
  std::optional<std::string> wrong_element(const Reference& reference, std::size_t line);

  cl_command_queue queue_;
  HostHarness on_host_;
  Inspector inspector_;
  std::array<GuardedBuffer, 3> buffers_;
  HostOperands host_;       // These only grow.
  std::string timed_data_;  // Describes the call whose timing data is in place, if any.
  blas::Call loaded_;
};

}  // namespace ocltune::kernels
