#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

#include "service/http.hpp"
#include "service/store.hpp"

namespace ocltune::service {

// The device database's routes and web page. Reading is open; writing needs a token.
class Api : public Handler {
 public:
  // The catalog must outlive it. Throws Error if the database cannot be written.
  Api(const std::string& database_path, const Catalog& catalog, int writes_per_minute);

  bool admit(Request& request) override;
  Response respond(Request& request) override;

 private:
  using Clock = std::chrono::steady_clock;

  void limit_rate(const std::string& submitter);
  Response take_submission(Request& request);

  const Catalog& catalog_;
  Store store_;
  int writes_per_minute_;
  std::mutex rate_mutex_;
  // When each token will have its whole allowance back.
  std::map<std::string, Clock::time_point> rested_at_;
};

}  // namespace ocltune::service
