#include "kernels/peers/peers.hpp"
#include "kernels/reference/data.hpp"
#include "tuner_core/opencl/status.hpp"

namespace ocltune::kernels::peers {
namespace {

class DeviceCopy : public Backend {
 public:
  using Backend::Backend;

  void adapt(Case& test) const override {
    test.call.kernel = blas::Kernel::kCopy;
    pack_operands(test.call);
  }

  void enqueue(const blas::Call& call) override {
    check(clEnqueueCopyBuffer(session().queue, call.a.buffer, call.c.buffer, 0, 0,
                              call.m * call.n * bytes_of(call.precision), 0, nullptr, nullptr),
          "clEnqueueCopyBuffer");
  }
};

}  // namespace

std::unique_ptr<Backend> open_device_copy(const Session& session) {
  return std::make_unique<DeviceCopy>(session);
}

}  // namespace ocltune::kernels::peers
