#include "kernels/blas/runtime/scratch_pool.hpp"

#include <algorithm>

namespace ocltune::blas {
namespace {

constexpr std::size_t kMaxIdleBlocks = 16;

// Negative after a failure.
cl_int status_of_event(cl_event event) {
  return query<cl_int>(clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS);
}

// A call may queue up behind a block's last user, but not behind events that it was not told to wait for:
// those might be waiting for it.
bool can_follow(const ScratchPool::Block& block, const Launch& launch) {
  if (block.queue.get() != launch.queue) return false;
  cl_event last = block.last_use.get();
  return !block.gated || std::count(launch.wait_for.begin(), launch.wait_for.end(), last) > 0 ||
         status_of_event(last) <= CL_COMPLETE;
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
      const cl_int last_status = block.last_use ? status_of_event(block.last_use.get()) : CL_COMPLETE;
      if (last_status <= CL_COMPLETE) block.last_use.reset();
      if (last_status >= CL_COMPLETE || content_ != kZeroed) return block;
    }
    // The new block makes the smaller ones needless.
    std::erase_if(idle_, is_free);
  }
  cl_int status = CL_SUCCESS;
  std::vector<char> zeros(content_ == kZeroed ? bytes : 0);
  OwnedBuffer buffer(clCreateBuffer(context, zeros.empty() ? CL_MEM_READ_WRITE : CL_MEM_COPY_HOST_PTR, bytes,
                                    zeros.empty() ? nullptr : zeros.data(), &status));
  check(status, "allocating scratch memory");
  check(clRetainCommandQueue(launch.queue), "clRetainCommandQueue");
  return {OwnedQueue(launch.queue), std::move(buffer), bytes};
}

void ScratchPool::give_back(Block block) {
  const std::lock_guard lock(mutex_);
  idle_.push_back(std::move(block));
  std::size_t bytes = 0;
  for (const Block& each : idle_) bytes += each.bytes;
  for (; idle_.size() > kMaxIdleBlocks || bytes > most_idle_bytes_; idle_.pop_front())
    bytes -= idle_.front().bytes;
}

void ScratchPool::clear() {
  const std::lock_guard lock(mutex_);
  idle_.clear();
}

}  // namespace ocltune::blas
