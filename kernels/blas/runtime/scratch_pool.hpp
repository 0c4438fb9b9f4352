#pragma once

#include <cstdint>
#include <deque>
#include <mutex>

#include "kernels/blas/core/handles.hpp"

namespace ocltune::blas {

// Temporary buffers, kept between calls because allocating one can take longer than a whole GEMM. A buffer
// is reused only on the queue that used it last, so that no call ever waits for another queue.
class ScratchPool {
 public:
  struct Block {
    OwnedQueue queue;  // Held, so that its address cannot pass to another queue.
    OwnedBuffer buffer;
    std::size_t bytes = 0;
    // On an out-of-order queue: what the next user must wait for, and whether that waits for a caller's
    // events.
    OwnedEvent last_use;
    bool gated = false;
  };

  enum Content { kAnything, kZeroed };

  // A pool of zeroed blocks relies on their users to leave them so.
  explicit ScratchPool(std::size_t most_idle_bytes = SIZE_MAX, Content content = kAnything)
      : most_idle_bytes_(most_idle_bytes), content_(content) {}

  Block take(cl_context context, const Launch& launch, std::size_t bytes);
  void give_back(Block block);
  void clear();

 private:
  std::size_t most_idle_bytes_;
  Content content_;
  std::mutex mutex_;
  std::deque<Block> idle_;
};

}  // namespace ocltune::blas
