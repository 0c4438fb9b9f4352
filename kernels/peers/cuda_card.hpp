#pragma once

#include <cstddef>

#include "tuner_core/opencl/session.hpp"
#include "tuner_core/platform/shared_library.hpp"

namespace ocltune::kernels::peers {

// The CUDA driver's primary context on the card that an OpenCL session has open. Work goes to the default
// stream. Calls throw CandidateFailure.
class CudaCard {
 public:
  // Throws Error if CUDA cannot see that card.
  explicit CudaCard(const Session& session);
  ~CudaCard();
  CudaCard(const CudaCard&) = delete;
  CudaCard& operator=(const CudaCard&) = delete;

  // NVIDIA's OpenCL shares the driver, so the context is set again before each use.
  void make_current() const;
  std::byte* allocate(std::size_t bytes) const;
  void free(std::byte* memory) const noexcept;
  void fill(std::byte* device, unsigned char byte, std::size_t bytes) const;
  void upload(std::byte* device, const void* host, std::size_t bytes) const;
  void download(void* host, const std::byte* device, std::size_t bytes) const;
  void synchronize() const;

 private:
  template <typename... Arguments>
  void checked(const char* function, Arguments... arguments) const;
  int find_card(const Session& session) const;

  SharedLibrary driver_;
  int card_ = 0;
  void* context_ = nullptr;
  // Looked up at the start, since freeing must not throw.
  int (*set_current_)(void*);
  int (*free_)(std::byte*);
  int (*release_)(int);
};

}  // namespace ocltune::kernels::peers
