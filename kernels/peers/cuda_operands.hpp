#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "kernels/peers/cuda_card.hpp"
#include "kernels/reference/case.hpp"
#include "kernels/reference/data.hpp"

namespace ocltune::kernels::peers {

// A call's operands in CUDA's memory. Test data is made in OpenCL's memory and must cross the bus twice to
// get here, so inputs are kept: a smaller input from the same Source is the start of a larger one.
class CudaOperands {
 public:
  CudaOperands(const CudaCard& card, const Device& device);
  ~CudaOperands();
  CudaOperands(const CudaOperands&) = delete;
  CudaOperands& operator=(const CudaOperands&) = delete;

  // As Backend::provide. It makes room for the upload too.
  bool provide(Role role, std::size_t bytes, const std::optional<Source>& content);
  void upload(Role role, std::span<const std::byte> host);
  // Null for an operand that was never provided.
  std::byte* memory(Role role) const;

 private:
  struct Block {
    std::optional<Source> content;  // Empty if it is of no use to a later call.
    std::byte* memory = nullptr;
    std::size_t capacity = 0;
    std::size_t filled = 0;
  };

  void trim(std::vector<Block>& blocks) const;

  const CudaCard& card_;
  std::size_t most_spare_bytes_;
  // For each operand, from the least recently used block to the one in use.
  std::array<std::vector<Block>, kAllRoles.size()> blocks_;
};

}  // namespace ocltune::kernels::peers
