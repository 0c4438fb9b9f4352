#include "cli/stored/live_table.hpp"

#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/options.hpp"
#include "codegen/tables.hpp"
#include "db/rows.hpp"
#include "kernels/blas/selection/table_place.hpp"
#include "tuner_core/platform/files.hpp"
#include "tuner_core/records/libraries.hpp"

namespace ocltune::cli {

void update_live_table(const Arguments& arguments) try {
  std::error_code unknown;
  if (!std::filesystem::is_regular_file(database_path(arguments), unknown)) return;
  db::Database database = open_database(arguments, db::Access::kWrite);
  const std::filesystem::path path = blas::table_beside(database.path());
  // Under the database's lock, so that of two commands the one with the newer rows writes last.
  database.write([&] {
    // A row of another driver stays, since the library tests such a row before it uses it.
    std::vector<Row> rows =
        db::all_rows(database, {.library = kBuiltinLibrary.name}, {.verified_only = true});
    std::erase_if(rows, [](const Row& row) { return row.level != Level::kDevice; });
    const std::string table = codegen::database_table(rows);
    const bool exists = std::filesystem::exists(path, unknown);
    if (exists ? read_start(path, table.size() + 1) == table : rows.empty()) return;
    results::Destination{database.path()}.write(path, table);
  });
} catch (const Error& error) {
  print_warning(
      fmt::format("programs will not see this change, since their table was not updated: {}", error.what()));
}

}  // namespace ocltune::cli
