#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "db/database.hpp"

namespace ocltune::db {

// Only what a run found counts as measured and verified here.
enum class OriginKind { kRun, kImport, kSubmission, kPull };

std::string to_string(OriginKind kind);

// Where results came from, and the unit in which they are withdrawn.
struct Origin {
  std::string name;    // Such as "import-3". Never reused.
  std::string source;  // A command, a file, a token's name or a URL.
  std::string created;
  std::int64_t results = 0;  // Measurements, and parameters without a time.
};

std::vector<Origin> list_origins(Database& database);

// Gives an origin the public name of its submitter.
void credit_origin(Database& database, const std::string& name, const std::string& credit);

// Removes an origin, given by name or number, with all that it brought. Throws Error if there is none such.
Origin withdraw(Database& database, std::string_view name);

}  // namespace ocltune::db
