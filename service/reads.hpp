// The routes that anyone may use. service/openapi.json describes them. They throw Refusal or Error.
#pragma once

#include <string>

#include "service/http.hpp"
#include "service/store.hpp"

namespace ocltune::service {

Response list_devices(Store& store, const Request& request);
Response describe_device(Store& store, const std::string& id);
Response search_progress(Store& store, const std::string& series);
Response best_parameters(Store& store, const Catalog& catalog, const Request& request);
Response download_header(Store& store, const std::string& format, const Request& request);
Response download_results(Store& store, const Request& request);

}  // namespace ocltune::service
