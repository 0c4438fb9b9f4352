#pragma once

#include <nlohmann/json.hpp>

#include <list>
#include <memory>
#include <string>

#include "results/json_input.hpp"
#include "service/api.hpp"
#include "service/server.hpp"
#include "service/tokens.hpp"
#include "tests/db/samples.hpp"

namespace ocltune::test {

// A connection to a test's own server on loopback, for requests that no well-behaved client would send.
class Socket {
 public:
  explicit Socket(const std::string& url);
  Socket(const Socket&) = delete;
  ~Socket();

  // False once the server has closed the connection.
  bool send(std::string_view bytes) const;
  // The next bytes to come; empty once the server has closed the connection.
  std::string receive_some() const;
  // Until the server closes the connection. The status is 0 if nothing came.
  service::Response receive() const;

 private:
  int descriptor_;
};

// `headers` are whole lines.
service::Response send_request(const std::string& url, const std::string& method_and_target,
                               const std::string& headers = "", const std::string& body = "");

class Served : public StoredResults {
 protected:
  void SetUp() override { start(); }
  void start(const service::ServerOptions& options = {}, int writes_per_minute = 1000) {
    server.reset();
    api = std::make_unique<service::Api>(database.path(), kernels::catalog(), writes_per_minute);
    server = std::make_unique<service::Server>(service::listen_on("127.0.0.1", 0), options, *api);
  }

  service::Response get(const std::string& target) const {
    return send_request(server->url(), "GET " + target);
  }
  mutable std::list<nlohmann::json> documents;  // What the fields that `json` returns point into.
  results::JsonField json(const std::string& target) const {
    return results::JsonField(documents.emplace_back(nlohmann::json::parse(get(target).body)));
  }
  service::Response post(const std::string& body) const {
    return send_request(server->url(), "POST /v1/results", bearer, body);
  }

  std::string token = service::create_token(database, "alice");
  std::string bearer = "Authorization: Bearer " + token + "\r\n";
  std::unique_ptr<service::Api> api;
  std::unique_ptr<service::Server> server;
};

}  // namespace ocltune::test
