#include "kernels/peers/cuda_operands.hpp"

#include <algorithm>
#include <utility>

namespace ocltune::kernels::peers {

CudaOperands::CudaOperands(const CudaCard& card, const Device& device)
    : card_(card), most_spare_bytes_(static_cast<std::size_t>(device.limits.global_memory_bytes / 16)) {}

CudaOperands::~CudaOperands() {
  for (const std::vector<Block>& blocks : blocks_) {
    for (const Block& block : blocks) card_.free(block.memory);
  }
}

bool CudaOperands::provide(Role role, std::size_t bytes, const std::optional<Source>& content) {
  // Calls overwrite the output.
  const std::optional<Source> kept = role == kC ? std::nullopt : content;
  std::vector<Block>& blocks = blocks_.at(role);
  if (const auto found = std::ranges::find(blocks, kept, &Block::content); found != blocks.end()) {
    std::rotate(found, found + 1, blocks.end());
  } else {
    blocks.push_back({kept});
  }
  trim(blocks);

  Block& block = blocks.back();
  if (block.capacity < bytes) {
    card_.free(std::exchange(block, {kept}).memory);
    block.memory = card_.allocate(bytes);
    block.capacity = bytes;
  }
  if (content && content->kind == Source::kPattern) {
    card_.fill(block.memory, static_cast<unsigned char>(content->seed), bytes);
    return true;
  }
  return kept && block.filled >= bytes;
}

void CudaOperands::upload(Role role, std::span<const std::byte> host) {
  Block& block = blocks_.at(role).back();
  card_.upload(block.memory, host.data(), host.size());
  block.filled = std::max(block.filled, host.size());
}

std::byte* CudaOperands::memory(Role role) const {
  return blocks_.at(role).empty() ? nullptr : blocks_.at(role).back().memory;
}

// Other workers share the card, so the blocks that are not in use are bounded.
void CudaOperands::trim(std::vector<Block>& blocks) const {
  constexpr std::size_t kMostBlocks = 16;
  std::size_t spare_bytes = 0;
  for (std::size_t i = 0; i + 1 < blocks.size(); ++i) spare_bytes += blocks[i].capacity;
  while (spare_bytes > most_spare_bytes_ || blocks.size() > kMostBlocks) {
    spare_bytes -= blocks.front().capacity;
    card_.free(blocks.front().memory);
    blocks.erase(blocks.begin());
  }
}

}  // namespace ocltune::kernels::peers
