#pragma once

#include <deque>
#include <mutex>

#include "kernels/blas/runtime/handles.hpp"

namespace ocltune::blas {

// Temporary buffers, kept between calls because allocating one can take longer than a whole GEMM. A buffer
// is reused only on the queue that used it last, so that no call ever waits for another queue.
class ScratchPool {
 public:
  struct Block {
    OwnedQueue queue;  // Held, so that its address cannot pass to another queue.
    OwnedBuffer buffer;
    std::size_t bytes = 0;
    OwnedEvent last_use;  // On an out-of-order queue.
  };

  Block take(cl_context context, cl_command_queue queue, std::size_t bytes);
  void give_back(Block block);

 private:
  std::mutex mutex_;
  std::deque<Block> idle_;
};

}  // namespace ocltune::blas
