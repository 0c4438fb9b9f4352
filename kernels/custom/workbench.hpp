#pragma once

#include <vector>

#include "kernels/custom/launch.hpp"
#include "tuner_core/opencl/objects.hpp"
#include "tuner_core/verify/guarded_buffer.hpp"

namespace ocltune::custom {

struct BuiltKernel {
  Configuration configuration;
  Launch launch;
  OwnedKernel kernel;
};

// A spec's arguments on a device, and the means to run kernels on them. Its calls throw CandidateFailure.
class Workbench {
 public:
  // Makes the arguments' content on the host. Both arguments must outlive it.
  Workbench(const Spec& spec, const Session& session);

  BuiltKernel build(const KernelSource& source, const Configuration& configuration) const;

  // Lays fresh guards and gives every vector its fill.
  void reset();
  // Gives the writable vectors their fill again, without leaving the device.
  void refill();
  // Returns once the kernel has started, which some drivers put off until they have compiled it further.
  void start(const BuiltKernel& built);
  // The kernel's own milliseconds.
  double run(const BuiltKernel& built);
  // Each output's content, by argument. Fails as a wrong result if a guard or an input has changed.
  std::vector<Bytes> collect() const;

 private:
  struct Vector {
    std::size_t argument = 0;
    Bytes content;
    GuardedBuffer buffer;
    OwnedBuffer pristine;  // Of writable vectors only.
  };

  OwnedEvent enqueue(const BuiltKernel& built) const;

  const Spec& spec_;
  const Session& session_;
  std::vector<Vector> vectors_;
};

}  // namespace ocltune::custom
