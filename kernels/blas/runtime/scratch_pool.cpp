#include "kernels/blas/runtime/scratch_pool.hpp"

namespace ocltune::blas {
namespace {

constexpr std::size_t kMaxIdleBlocks = 16;

bool is_finished(const OwnedEvent& event) {
  return !event ||
         query<cl_int>(clGetEventInfo, event.get(), CL_EVENT_COMMAND_EXECUTION_STATUS) <= CL_COMPLETE;
}

}  // namespace

ScratchPool::Block ScratchPool::take(cl_context context, cl_command_queue queue, std::size_t bytes) {
  const auto is_free = [&](const Block& block) {
    return block.queue.get() == queue && is_finished(block.last_use);
  };
  {
    const std::lock_guard lock(mutex_);
    auto best = idle_.end();
    for (auto block = idle_.begin(); block != idle_.end(); ++block) {
      const bool tighter = best == idle_.end() || block->bytes < best->bytes;
      if (block->bytes >= bytes && tighter && is_free(*block)) best = block;
    }
    if (best != idle_.end()) {
      Block block = std::move(*best);
      idle_.erase(best);
      return block;
    }
    // The new block makes the smaller ones needless.
    std::erase_if(idle_, is_free);
  }
  cl_int status = CL_SUCCESS;
  OwnedBuffer buffer(clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, nullptr, &status));
  check(status, "allocating scratch memory");
  check(clRetainCommandQueue(queue), "clRetainCommandQueue");
  return {OwnedQueue(queue), std::move(buffer), bytes};
}

void ScratchPool::give_back(Block block) {
  const std::lock_guard lock(mutex_);
  idle_.push_back(std::move(block));
  if (idle_.size() > kMaxIdleBlocks) idle_.pop_front();
}

}  // namespace ocltune::blas
