#include "service/http.hpp"

#include "results/formats/ocltune_json.hpp"

namespace ocltune::service {

Response json_response(results::JsonObject document, unsigned status) {
  return {status, document.number("schema_version", results::kResultsVersion).str() + "\n"};
}

Response error_response(unsigned status, const std::string& message) {
  Response response = json_response(results::JsonObject().text("error", message), status);
  if (status == 401) response.headers["WWW-Authenticate"] = "Bearer";
  if (status == 405) response.headers["Allow"] = "GET, HEAD";
  if (status == 429) response.headers["Retry-After"] = "1";
  return response;
}

}  // namespace ocltune::service
