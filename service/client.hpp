#pragma once

#include <map>
#include <memory>
#include <string>

#include "service/http.hpp"

namespace ocltune::service {

// Talks to one server, with timeouts and a few retries. It follows no redirect, so a token goes nowhere else.
class Client {
 public:
  // Throws Error for a URL that is not http or https.
  // Unless `insecure`, a request that would carry a token or password unencrypted to another machine throws
  // Error before it connects.
  Client(const std::string& url, bool insecure);

  // Without any user name or password.
  const std::string& url() const { return public_url_; }

  // These return a response of status 200, or of `also_accepted`. They throw Error for any other, and if the
  // server uses another format version.
  Response get(const std::string& path, const std::map<std::string, std::string>& query = {},
               unsigned also_accepted = 0);
  Response post(const std::string& path, const std::string& token, const std::string& body,
                unsigned also_accepted);

 private:
  Response exchange(const std::string& target, const std::string& token, const std::string* body,
                    unsigned also_accepted);

  std::unique_ptr<void, void (*)(void*)> handle_;
  std::string base_;
  std::string public_url_;
  bool has_password_ = false;
  bool may_send_secrets_ = false;
};

}  // namespace ocltune::service
