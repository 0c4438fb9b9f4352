#pragma once

#include <CL/cl.h>

#include <memory>
#include <string>
#include <type_traits>

#include "tuner_core/opencl/session.hpp"

// Owning handles, and the calls that make them. Each throws CandidateFailure.
namespace ocltune {

template <auto kRelease>
struct Releaser {
  template <typename Handle>
  void operator()(Handle handle) const {
    kRelease(handle);
  }
};
template <typename Handle, auto kRelease>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<kRelease>>;

using OwnedProgram = Owned<cl_program, clReleaseProgram>;
using OwnedKernel = Owned<cl_kernel, clReleaseKernel>;
using OwnedBuffer = Owned<cl_mem, clReleaseMemObject>;
using OwnedEvent = Owned<cl_event, clReleaseEvent>;

// These two fail as build_failed, the first with the telling part of the compiler's log.
OwnedProgram build_program(const Session& session, const std::string& source, const std::string& options);
OwnedKernel create_kernel(cl_program program, const std::string& name);
OwnedBuffer create_buffer(const Session& session, std::size_t bytes);

// The first line of a compiler's log that reports an error, else its first line.
std::string first_error(std::string_view log);

}  // namespace ocltune
