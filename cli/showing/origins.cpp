#include "db/origins.hpp"

#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "cli/showing/sections.hpp"
#include "cli/table.hpp"

namespace ocltune::cli {
namespace {

Json origin_json(const db::Origin& origin) {
  return {{"origin", origin.name},
          {"source", origin.source},
          {"created", origin.created},
          {"results", origin.results}};
}

void print_origins(const std::vector<db::Origin>& origins) {
  if (origins.empty()) return print_line("The database is empty.");
  Table table({"Origin", "Created", "Results", "Source"});
  for (const db::Origin& origin : origins)
    table.add({origin.name, origin.created, std::to_string(origin.results), origin.source});
  table.print();
}

}  // namespace

Section origins_section(db::Database& database) {
  const std::vector<db::Origin> origins = db::list_origins(database);
  return {"origins", mapped(origins, origin_json), [origins] { print_origins(origins); }};
}

}  // namespace ocltune::cli
