#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "service/server.hpp"

struct MHD_Connection;

namespace ocltune::service {

// One request, from its first line to its response, within the server's limits.
class Exchange {
 public:
  Exchange(ServerState& state, MHD_Connection* connection, const char* target);
  Exchange(const Exchange&) = delete;
  ~Exchange();

  // Called once the headers are in, then with each piece of the body, then with none. False drops the
  // connection.
  bool advance(const char* method, const char* path, std::string_view piece) noexcept;
  // The client went quiet, and the connection is about to close.
  void time_out() noexcept;

 private:
  using Clock = std::chrono::steady_clock;

  void begin(const char* method, const char* path);
  void receive(std::string_view piece);
  void split_form();
  void release_body();
  bool queue(const Response& response);
  bool refuse(const Response& response, bool is_body_pending);
  void interject(const Response& response);
  void log(const Response& response) const;
  std::string header(const char* name) const;

  ServerState& state_;
  MHD_Connection* connection_;
  std::string target_;
  Clock::time_point start_ = Clock::now();
  Request request_;
  bool is_admitted_ = false;
  bool takes_body_ = false;
  bool is_answered_ = false;
  std::optional<Clock::time_point> linger_until_;
  std::string body_;
  std::size_t counted_bytes_ = 0;
};

}  // namespace ocltune::service
