#include "kernels/harness/backend.hpp"

#include "tuner_core/opencl/status.hpp"

namespace ocltune::kernels {

void Backend::wait() { check(clFinish(session_.queue), "clFinish"); }

void Backend::upload(const blas::Call& call, Role role, std::vector<std::byte>& host) {
  check(clEnqueueWriteBuffer(session_.queue, operand_of(call, role).buffer, CL_TRUE, 0, host.size(),
                             host.data(), 0, nullptr, nullptr),
        "clEnqueueWriteBuffer");
}

void Backend::download(const blas::Call& call, std::vector<std::byte>& host) {
  check(clEnqueueReadBuffer(session_.queue, call.c.buffer, CL_TRUE, 0, host.size(), host.data(), 0, nullptr,
                            nullptr),
        "clEnqueueReadBuffer");
}

}  // namespace ocltune::kernels
