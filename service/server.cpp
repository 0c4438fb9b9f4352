#include "service/server.hpp"

#include <microhttpd.h>

#include <chrono>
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

Server::Server(Listener listener, const ServerOptions& options, Handler& handler)
    : listener_(std::move(listener)), state_{options, handler} {
  daemon_ = MHD_start_daemon(
      MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, nullptr, nullptr,
      on_progress, nullptr, MHD_OPTION_LISTEN_SOCKET, listener_.socket.get(), MHD_OPTION_CONNECTION_LIMIT,
      options.max_connections + kSpareConnections, MHD_OPTION_CONNECTION_TIMEOUT, options.idle_seconds,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, kConnectionMemory, MHD_OPTION_NOTIFY_CONNECTION, on_connection,
      &state_, MHD_OPTION_URI_LOG_CALLBACK, on_request_line, &state_, MHD_OPTION_NOTIFY_COMPLETED,
      on_request_end, nullptr, MHD_OPTION_END);
  if (daemon_ == nullptr)
    throw Error(ErrorKind::kFailed, "cannot start the HTTP server; check the limit on threads");
}

Server::~Server() {
  MHD_quiesce_daemon(daemon_);  // Also hands the socket back to us.
  const auto deadline = std::chrono::steady_clock::now() + kStopGrace;
  while (state_.requests > 0 && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  MHD_stop_daemon(daemon_);
}

}  // namespace ocltune::service
