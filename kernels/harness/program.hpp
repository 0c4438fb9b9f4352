#pragma once

#include <CL/cl.h>

#include <cstddef>
#include <initializer_list>
#include <map>
#include <string>

#include "tuner_core/opencl/objects.hpp"

namespace ocltune::kernels {

std::string_view embedded_file(std::string_view name);

inline bool is_simulator(const Device& device) { return device.platform == "Oclgrind"; }

// The work-group size for streaming through memory: 1 on a CPU, where a work-item takes a contiguous run.
std::size_t lanes_for(const Device& device);

// One of the tool's own embedded .cl files, compiled for a session.
class Program {
 public:
  // Throws Error, since no candidate is to blame if this does not compile.
  Program(const Session& session, const std::string& file, const std::string& options);
  Program(const Session& session, OwnedProgram built) : queue_(session.queue), program_(std::move(built)) {}

  // Enqueues a one-dimensional launch. Throws CandidateFailure.
  template <typename... Arguments>
  void launch(const std::string& kernel, std::size_t groups, std::size_t group_size,
              const Arguments&... arguments) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): OpenCL takes the size of a handle.
    enqueue(kernel, groups, group_size, {Argument{sizeof(Arguments), &arguments}...});
  }

 private:
  struct Argument {
    std::size_t bytes;
    const void* value;
  };
  void enqueue(const std::string& name, std::size_t groups, std::size_t group_size,
               std::initializer_list<Argument> arguments);

  cl_command_queue queue_;
  OwnedProgram program_;
  std::map<std::string, OwnedKernel> kernels_;
};

}  // namespace ocltune::kernels
