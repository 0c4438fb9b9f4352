// The library uses OpenCL's C API: opencl.hpp's classes change with macros, and would clash at link time
// with a program that configures them differently.
#pragma once

#include <memory>
#include <string>
#include <type_traits>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

template <typename Handle, cl_int (*kRelease)(Handle)>
struct Releaser {
  void operator()(Handle handle) const { kRelease(handle); }
};
template <typename Handle, cl_int (*kRelease)(Handle)>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<Handle, kRelease>>;

using OwnedBuffer = Owned<cl_mem, clReleaseMemObject>;
using OwnedContext = Owned<cl_context, clReleaseContext>;
using OwnedEvent = Owned<cl_event, clReleaseEvent>;
using OwnedKernel = Owned<cl_kernel, clReleaseKernel>;
using OwnedProgram = Owned<cl_program, clReleaseProgram>;
using OwnedQueue = Owned<cl_command_queue, clReleaseCommandQueue>;

inline void check(cl_int status, const char* what) {
  if (status != CL_SUCCESS) {
    throw Error(status, std::string(what) + " failed with OpenCL error " + std::to_string(status));
  }
}

template <typename Result, typename Getter, typename Handle>
Result query(Getter getter, Handle handle, cl_uint name) {
  Result result{};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): some results are handles.
  check(getter(handle, name, sizeof(Result), &result, nullptr), "a query of an OpenCL object");
  return result;
}

// `keys` are the getter's arguments up to the name.
template <typename Getter, typename... Keys>
std::string query_text(Getter getter, Keys... keys) {
  std::size_t size = 0;
  check(getter(keys..., 0, nullptr, &size), "a query of an OpenCL object");
  std::string text(size, '\0');
  check(getter(keys..., size, text.data(), nullptr), "a query of an OpenCL object");
  return text.substr(0, text.find('\0'));
}

}  // namespace ocltune::blas
