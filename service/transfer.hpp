// Results between a local database and a server. Repeating either direction adds nothing.
#pragma once

#include <string>
#include <vector>

#include "results/export_results.hpp"
#include "results/import.hpp"
#include "service/client.hpp"

namespace ocltune::service {

// The series that would leave, as JSON. They hold no origin, date or failure text, and so no user name, host
// name or path. Throws Error if there are none.
std::vector<std::string> outgoing_series(db::Database& database, const results::Selection& selection);

// Sends them in parts of a few megabytes, each of which becomes an origin on the server.
void submit(Client& client, const std::string& token, const std::vector<std::string>& series,
            const results::Importer::Reporter& report);

// For each device: all its own results, and the winners of its vendor's devices of its type or, if the server
// has none of those, of all devices of its type.
void pull_for(Client& client, db::Database& database, const std::vector<DeviceIdentity>& devices,
              const results::Importer::Reporter& report);
void pull_all(Client& client, db::Database& database, const results::Importer::Reporter& report);

}  // namespace ocltune::service
