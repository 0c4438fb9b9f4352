#include "service/server.hpp"

#include <fmt/core.h>
#include <microhttpd.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstring>
#include <memory>
#include <thread>
#include <utility>

#include "service/exchange.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::service {
namespace {

// A request's line and headers must fit in this; the library answers 414 or 431 otherwise.
constexpr std::size_t kConnectionMemory = 32 << 10;
// Beyond the limit, this many more connections are accepted only to be told so.
constexpr unsigned kSpareConnections = 128;
constexpr auto kStopGrace = std::chrono::seconds(10);

int listening_socket(const ServerOptions& options) {
  const addrinfo wanted{.ai_flags = AI_PASSIVE | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int status =
          ::getaddrinfo(options.host.c_str(), std::to_string(options.port).c_str(), &wanted, &found)) {
    throw bad_input(
        fmt::format("--host {} is not an address ({}); try 127.0.0.1", options.host, gai_strerror(status)));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> address(found, ::freeaddrinfo);
  const int socket = ::socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
  const int yes = 1;
  if (socket < 0 || ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes)) != 0 ||
      ::bind(socket, address->ai_addr, address->ai_addrlen) != 0 || ::listen(socket, SOMAXCONN) != 0) {
    const std::string cause = std::strerror(errno);
    ::close(socket);
    throw Error(ErrorKind::kFailed,
                fmt::format("cannot listen on {} port {} ({}); choose another --port or --host", options.host,
                            options.port, cause));
  }
  return socket;
}

std::string url_of(int socket, const std::string& host) {
  sockaddr_storage address{};
  socklen_t size = sizeof(address);
  std::array<char, NI_MAXSERV> port{};
  ::getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
  ::getnameinfo(reinterpret_cast<sockaddr*>(&address), size, nullptr, 0, port.data(), port.size(),
                NI_NUMERICSERV);
  return fmt::format("http://{}:{}", host.find(':') == std::string::npos ? host : "[" + host + "]",
                     port.data());
}

void on_connection(void* state, MHD_Connection* /*connection*/, void** /*context*/,
                   MHD_ConnectionNotificationCode code) {
  auto& connections = static_cast<ServerState*>(state)->connections;
  code == MHD_CONNECTION_NOTIFY_STARTED ? ++connections : --connections;
}

void* on_request_line(void* state, const char* target, MHD_Connection* connection) {
  return new (std::nothrow) Exchange(*static_cast<ServerState*>(state), connection, target);
}

MHD_Result on_progress(void* /*state*/, MHD_Connection* /*connection*/, const char* path, const char* method,
                       const char* /*version*/, const char* data, std::size_t* size, void** context) {
  auto* exchange = static_cast<Exchange*>(*context);
  const std::string_view piece(data, std::exchange(*size, 0));
  return exchange != nullptr && exchange->advance(method, path, piece) ? MHD_YES : MHD_NO;
}

void on_request_end(void* /*state*/, MHD_Connection* /*connection*/, void** context,
                    MHD_RequestTerminationCode code) {
  const std::unique_ptr<Exchange> exchange(static_cast<Exchange*>(std::exchange(*context, nullptr)));
  if (exchange && code == MHD_REQUEST_TERMINATED_TIMEOUT_REACHED) exchange->time_out();
}

}  // namespace

Server::Server(const ServerOptions& options, Handler& handler) : state_{options, handler} {
  const int socket = listening_socket(options);
  url_ = url_of(socket, options.host);
  daemon_ = MHD_start_daemon(
      MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, nullptr, nullptr,
      on_progress, nullptr, MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_LIMIT,
      options.max_connections + kSpareConnections, MHD_OPTION_CONNECTION_TIMEOUT, options.idle_seconds,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, kConnectionMemory, MHD_OPTION_NOTIFY_CONNECTION, on_connection,
      &state_, MHD_OPTION_URI_LOG_CALLBACK, on_request_line, &state_, MHD_OPTION_NOTIFY_COMPLETED,
      on_request_end, nullptr, MHD_OPTION_END);
  if (daemon_ == nullptr)
    throw Error(ErrorKind::kFailed, "cannot start the HTTP server; check the limit on threads");
}

Server::~Server() {
  const int socket = MHD_quiesce_daemon(daemon_);
  const auto deadline = std::chrono::steady_clock::now() + kStopGrace;
  while (state_.requests > 0 && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  MHD_stop_daemon(daemon_);
  ::close(socket);
}

}  // namespace ocltune::service
