#include "kernels/harness/backend.hpp"

#include "tuner_core/opencl/status.hpp"

namespace ocltune::kernels {

std::function<void()> Backend::bind(const blas::Call& call) {
  return [this, call] { enqueue(call); };
}

void Backend::wait() { check(clFinish(session_.queue), "clFinish"); }

void Backend::upload(const blas::Call& call, Role role, std::span<std::byte> host) {
  check(clEnqueueWriteBuffer(session_.queue, operand_of(call, role).buffer, CL_TRUE, 0, host.size(),
                             host.data(), 0, nullptr, nullptr),
        "clEnqueueWriteBuffer");
}

void Backend::download(const blas::Call& call, Role role, std::span<std::byte> host) {
  check(clEnqueueReadBuffer(session_.queue, operand_of(call, role).buffer, CL_TRUE, 0, host.size(),
                            host.data(), 0, nullptr, nullptr),
        "clEnqueueReadBuffer");
}

}  // namespace ocltune::kernels
