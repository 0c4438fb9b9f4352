// Requests and responses, apart from how they travel.
#pragma once

#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "io/archives.hpp"
#include "results/json.hpp"

namespace ocltune::service {

// Every response carries the version of the results format under this name, and a request may.
inline constexpr const char* kFormatHeader = "Ocltune-Format";
// On a page of results that is not the last: the value of `after` for the next.
inline constexpr const char* kNextHeader = "Ocltune-Next";

struct Request {
  std::string method;
  std::string path;
  std::map<std::string, std::string> query;
  std::string authorization;
  std::string format_version;
  std::string submitter;             // Set on admission, if it may write.
  std::vector<io::NamedFile> files;  // The body, or the parts of a form.
};

struct Response {
  unsigned status = 200;
  std::string body;
  std::map<std::string, std::string> headers = {{"Content-Type", "application/json"}};
};

// Ends a request with a status and a line that names the cause and the fix.
class Refusal : public std::runtime_error {
 public:
  Refusal(unsigned status, const std::string& message) : std::runtime_error(message), status_(status) {}
  unsigned status() const { return status_; }

 private:
  unsigned status_;
};

// The version of the results format in which a request is answered. An older client may still submit and
// query, but downloads come only in the newest.
int format_version_for(const Request& request);

// The document, with schema_version added.
Response json_response(results::Json document, unsigned status = 200);
// A JSON document with `error`.
Response error_response(unsigned status, const std::string& message);

// Called from many threads at once. Both may throw Refusal or Error.
class Handler {
 public:
  virtual ~Handler() = default;
  // Before any of the body is read. Returns whether the request may have one.
  virtual bool admit(Request& request) = 0;
  virtual Response respond(Request& request) = 0;
};

}  // namespace ocltune::service
