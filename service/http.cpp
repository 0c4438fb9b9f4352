#include "service/http.hpp"

#include <nlohmann/json.hpp>

#include "results/formats/ocltune_json.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::service {

namespace {

// Keys are only ever added to the answers, so this stays while the results format moves on.
constexpr int kAnswerVersion = 1;

}  // namespace

int format_version_for(const Request& request) {
  const bool is_download =
      request.method != "POST" && (request.path == "/v1/results" || request.path.starts_with("/v1/headers/"));
  const std::int64_t asked = parse_integer(request.format_version).value_or(0);
  return !is_download && asked >= 1 && asked < results::kResultsVersion ? static_cast<int>(asked)
                                                                        : results::kResultsVersion;
}

Response json_response(results::Json document, unsigned status) {
  document["schema_version"] = kAnswerVersion;
  return {status, results::json_text(document) + "\n"};
}

Response error_response(unsigned status, const std::string& message) {
  Response response = json_response({{"error", message}}, status);
  if (status == 401) response.headers["WWW-Authenticate"] = "Bearer";
  if (status == 405) response.headers["Allow"] = "GET, HEAD";
  if (status == 429) response.headers["Retry-After"] = "1";
  return response;
}

}  // namespace ocltune::service
