#include <csignal>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/reports.hpp"
#include "kernels/registry.hpp"
#include "service/api.hpp"
#include "service/server.hpp"

namespace ocltune::cli {
namespace {

int run(const Arguments& arguments) {
  service::ServerOptions options{
      .port = static_cast<int>(integer_option(arguments, "--port", 0, 65535).value_or(8080))};
  options.host = arguments.get("--host").value_or(options.host);
  if (!arguments.has("--quiet")) options.log = [](const std::string& line) { print_notice(line); };
  const auto rate = integer_option(arguments, "--writes-per-minute", 1, 1'000'000).value_or(300);

  // Threads inherit the mask, so the signals wait for this one.
  sigset_t stop_signals;
  sigemptyset(&stop_signals);
  sigaddset(&stop_signals, SIGTERM);
  sigaddset(&stop_signals, SIGINT);
  pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);
  // A reader of the log that goes away must not end the service.
  std::signal(SIGPIPE, SIG_IGN);

  service::Api api(database_path(arguments), kernels::catalog(), static_cast<int>(rate));
  const service::Server server(options, api);
  if (wants_json(arguments)) {
    print_document(results::JsonObject().text("url", server.url()));
  } else {
    print_line(server.url());
  }
  int received = 0;
  sigwait(&stop_signals, &received);
  return 0;
}

}  // namespace

Command serve_command() {
  return {"serve",
          "Serve the database over HTTP, with a web page",
          "ocltune serve --port 8080",
          {{"--host", "ADDRESS", "Where to listen; 127.0.0.1 by default"},
           {"--port", "N", "8080 by default; 0 picks a free one"},
           {"--writes-per-minute", "N", "How often one token may submit; 300 by default"},
           {"--quiet", "", "Log no requests"}},
          run};
}

}  // namespace ocltune::cli
