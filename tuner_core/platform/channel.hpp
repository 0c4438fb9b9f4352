#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tuner_core/platform/descriptor.hpp"

namespace ocltune {

// Whole messages over a stream socket.
class Channel {
 public:
  explicit Channel(Descriptor socket = Descriptor()) : socket_(std::move(socket)) {}
  int descriptor() const { return socket_.get(); }

  // A closed other end is no error here; fill() reports it.
  void send(std::string_view message) const;
  // Waits for more bytes. False once the other end is closed.
  bool fill();
  // A message that has arrived in full, if any.
  std::optional<std::string> take();

 private:
  Descriptor socket_;
  std::string arrived_;
};

}  // namespace ocltune
