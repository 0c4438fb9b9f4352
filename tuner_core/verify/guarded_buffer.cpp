#include "tuner_core/verify/guarded_buffer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "tuner_core/opencl/status.hpp"

namespace ocltune {

GuardedBuffer::GuardedBuffer(const Session& session, unsigned char pattern, bool guarded)
    : context_(session.context),
      queue_(session.queue),
      pattern_(pattern),
      guard_bytes_(guarded ? kGuardBytes : 0) {}

void GuardedBuffer::resize(std::size_t bytes) {
  cl_int status = CL_SUCCESS;
  if (bytes != bytes_) {
    payload_.reset();
    bytes_ = 0;
    if (bytes > capacity_ || guard_bytes_ == 0) {
      whole_.reset();
      capacity_ = 0;
      whole_.reset(clCreateBuffer(context_, CL_MEM_READ_WRITE, bytes + 2 * guard_bytes_, nullptr, &status));
      check(status, "clCreateBuffer");
      capacity_ = bytes;
    }
    if (guard_bytes_ != 0) {
      const cl_buffer_region region{guard_bytes_, bytes};
      payload_.reset(clCreateSubBuffer(whole_.get(), 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &status));
      check(status, "clCreateSubBuffer");
    }
    bytes_ = bytes;
  }
  if (guard_bytes_ == 0) return;
  fill_whole(0, guard_bytes_, pattern_);
  fill_whole(guard_bytes_ + bytes_, guard_bytes_, pattern_);
}

void GuardedBuffer::fill(unsigned char byte) { fill_whole(guard_bytes_, bytes_, byte); }

void GuardedBuffer::fill_whole(std::size_t offset, std::size_t bytes, unsigned char byte) {
  // Drivers fill far faster with a wide pattern, which must divide the offset and the size.
  std::array<unsigned char, 16> pattern{};
  pattern.fill(byte);
  std::size_t width = pattern.size();
  while ((offset | bytes) % width != 0) width /= 2;
  check(clEnqueueFillBuffer(queue_, whole_.get(), pattern.data(), width, offset, bytes, 0, nullptr, nullptr),
        "clEnqueueFillBuffer");
}

void GuardedBuffer::write(std::size_t offset, std::size_t bytes, const void* source) {
  check(clEnqueueWriteBuffer(queue_, get(), CL_TRUE, offset, bytes, source, 0, nullptr, nullptr),
        "clEnqueueWriteBuffer");
}

void GuardedBuffer::read(std::size_t offset, std::size_t bytes, void* destination) const {
  check(clEnqueueReadBuffer(queue_, get(), CL_TRUE, offset, bytes, destination, 0, nullptr, nullptr),
        "clEnqueueReadBuffer");
}

std::optional<std::string> GuardedBuffer::breach() const {
  if (guard_bytes_ == 0) return std::nullopt;
  std::vector<unsigned char> zone(guard_bytes_);
  const auto read_zone = [&](std::size_t offset) {
    check(clEnqueueReadBuffer(queue_, whole_.get(), CL_TRUE, offset, zone.size(), zone.data(), 0, nullptr,
                              nullptr),
          "clEnqueueReadBuffer");
  };
  const auto changed = [this](unsigned char byte) { return byte != pattern_; };

  read_zone(guard_bytes_ + bytes_);
  if (const auto first = std::find_if(zone.begin(), zone.end(), changed); first != zone.end()) {
    return fmt::format("byte {} past the end", first - zone.begin() + 1);
  }
  read_zone(0);
  if (const auto last = std::find_if(zone.rbegin(), zone.rend(), changed); last != zone.rend()) {
    return fmt::format("byte {} before the start", last - zone.rbegin() + 1);
  }
  return std::nullopt;
}

}  // namespace ocltune
