#include "kernels/blas/selection/table_place.hpp"

#include "kernels/blas/core/environment.hpp"

namespace ocltune::blas {
namespace {

std::filesystem::path path_in(const char* name) {
  const char* value = variable(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::filesystem::path default_database_path() {
  if (auto chosen = path_in("OCLTUNE_DB"); !chosen.empty()) return chosen;
  if (const auto data = path_in("XDG_DATA_HOME"); data.is_absolute()) return data / "ocltune" / "results.db";
  const auto home = path_in("HOME");
  return home.empty() ? home : home / ".local" / "share" / "ocltune" / "results.db";
}

std::filesystem::path table_beside(const std::filesystem::path& database) {
  return std::filesystem::path(database) += ".table";
}

std::filesystem::path default_table_path() {
  if (const char* chosen = variable("OCLTUNE_TABLE")) return chosen;
  const auto database = default_database_path();
  return database.empty() ? database : table_beside(database);
}

}  // namespace ocltune::blas
