// The socket calls that libmicrohttpd leaves to us.
#pragma once

#include <string>
#include <string_view>

struct sockaddr;

namespace ocltune::service {

// Port 0 picks a free one. Throws Error.
int listening_socket(const std::string& host, int port);
std::string url_of(int socket, const std::string& host);
void close_socket(int socket);

// In digits.
std::string address_text(const sockaddr* address);
// Sends what fits without waiting, and tells the other end that nothing follows.
void send_last(int socket, std::string_view text);

}  // namespace ocltune::service
