#include "tests/service/served.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace ocltune::test {

Socket::Socket(const std::string& url) : descriptor_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const sockaddr_in address{
      AF_INET, htons(std::stoi(url.substr(url.rfind(':') + 1))), {htonl(INADDR_LOOPBACK)}};
  const timeval patience{120, 0};
  ::setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience));
  if (::connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0) {
    ::close(descriptor_);
    descriptor_ = -1;
  }
}

Socket::~Socket() { ::close(descriptor_); }

bool Socket::send(std::string_view bytes) const {
  return ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

std::string Socket::receive_some() const {
  std::array<char, 65536> block{};
  const ssize_t got = ::read(descriptor_, block.data(), block.size());
  return {block.data(), got > 0 ? static_cast<std::size_t>(got) : 0};
}

service::Response Socket::receive() const {
  std::string text;
  for (std::string part; !(part = receive_some()).empty();) text += part;
  const std::size_t end = text.find("\r\n\r\n");
  if (end == std::string::npos) return {0};
  return {static_cast<unsigned>(std::stoi(text.substr(9, 3))),
          text.substr(end + 4),
          {{"all", text.substr(0, end)}}};
}

service::Response send_request(const std::string& url, const std::string& method_and_target,
                               const std::string& headers, const std::string& body) {
  const Socket socket(url);
  socket.send(method_and_target + " HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: " +
              std::to_string(body.size()) + "\r\n" + headers + "\r\n" + body);
  return socket.receive();
}

}  // namespace ocltune::test
