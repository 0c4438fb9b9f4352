#include "tuner_core/platform/channel.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace ocltune {

void Channel::send(std::string_view message) const {
  const std::size_t size = message.size();
  const std::string framed = std::string(reinterpret_cast<const char*>(&size), sizeof size).append(message);
  for (std::string_view left = framed; !left.empty();) {
    const ssize_t sent = ::send(socket_.get(), left.data(), left.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return;
    if (sent > 0) left.remove_prefix(sent);
  }
}

bool Channel::fill() {
  std::array<char, 16384> block{};
  const ssize_t received = recv(socket_.get(), block.data(), block.size(), 0);
  if (received > 0) arrived_.append(block.data(), received);
  return received > 0 || (received < 0 && errno == EINTR);
}

std::optional<std::string> Channel::take() {
  std::size_t size = 0;
  if (arrived_.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, arrived_.data(), sizeof size);
  if (arrived_.size() - sizeof size < size) return std::nullopt;
  std::string message = arrived_.substr(sizeof size, size);
  arrived_.erase(0, sizeof size + size);
  return message;
}

}  // namespace ocltune
