#include "kernels/blas/runtime/scratch_pool.hpp"

#include <algorithm>

namespace ocltune::blas {
namespace {

constexpr std::size_t kMaxIdleBlocks = 16;

bool is_finished(cl_event event) {
  return query<cl_int>(clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS) <= CL_COMPLETE;
}

// A call may queue up behind a block's last user, but not behind events that it was not told to wait for:
// those might be waiting for it.
bool can_follow(const ScratchPool::Block& block, const Launch& launch) {
  if (block.queue.get() != launch.queue) return false;
  cl_event last = block.last_use.get();
  return !block.gated || std::count(launch.wait_for.begin(), launch.wait_for.end(), last) > 0 ||
         is_finished(last);
}

}  // namespace

ScratchPool::Block ScratchPool::take(cl_context context, const Launch& launch, std::size_t bytes) {
  const auto is_free = [&](const Block& block) { return can_follow(block, launch); };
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
      // It may have ended in failure, which a call that waited for it would inherit.
      if (block.last_use && is_finished(block.last_use.get())) block.last_use.reset();
      return block;
    }
    // The new block makes the smaller ones needless.
    std::erase_if(idle_, is_free);
  }
  cl_int status = CL_SUCCESS;
  OwnedBuffer buffer(clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, nullptr, &status));
  check(status, "allocating scratch memory");
  check(clRetainCommandQueue(launch.queue), "clRetainCommandQueue");
  return {OwnedQueue(launch.queue), std::move(buffer), bytes};
}

void ScratchPool::give_back(Block block) {
  const std::lock_guard lock(mutex_);
  idle_.push_back(std::move(block));
  if (idle_.size() > kMaxIdleBlocks) idle_.pop_front();
}

}  // namespace ocltune::blas
