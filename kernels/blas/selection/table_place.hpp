// Where the tool keeps its database, and beside it the table that the library finds by itself.
#pragma once

#include <filesystem>

namespace ocltune::blas {

// From OCLTUNE_DB, XDG_DATA_HOME or HOME. Empty if none is set.
std::filesystem::path default_database_path();
std::filesystem::path table_beside(const std::filesystem::path& database);
// From OCLTUNE_TABLE, or beside the default database. Empty if there is to be none.
std::filesystem::path default_table_path();

}  // namespace ocltune::blas
