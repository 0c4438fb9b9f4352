// The routes that anyone may use. service/openapi.json describes them. They throw Refusal or Error.
#pragma once

#include <string>

#include "results/json_text.hpp"
#include "service/http.hpp"
#include "service/store.hpp"

namespace ocltune::service {

// The same for one device on every server.
std::string device_id(const DeviceIdentity& device);
Response json_response(results::JsonObject document);

Response list_devices(Store& store, const Request& request);
Response describe_device(Store& store, const std::string& id);
Response search_progress(Store& store, const std::string& series);
Response best_parameters(Store& store, const Catalog& catalog, const Request& request);
Response download_header(Store& store, const std::string& format, const Request& request);
Response download_results(Store& store, const Request& request);

}  // namespace ocltune::service
