#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/json_output.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/options.hpp"
#include "db/origins.hpp"

namespace ocltune::cli {
namespace {

int run_withdraw(const Arguments& arguments) {
  const std::string name = arguments.get("ORIGIN").value_or("");
  db::Database database = open_existing_database(arguments);
  const db::Origin origin = db::withdraw(database, name);
  if (wants_json(arguments)) {
    answer_with({{"origin", origin.name}, {"removed", origin.results}});
  } else {
    print_line(fmt::format("Withdrew {} ({}) and its {}.", origin.name, origin.source,
                           counted(origin.results, "result")));
  }
  return 0;
}

}  // namespace

Command withdraw_command() {
  return {"withdraw",
          "Delete all that one run, import or submission brought, so that earlier winners return",
          "ocltune withdraw import-3",
          {{.name = "ORIGIN", .help = "As `show --origins` lists it", .required = true}},
          run_withdraw,
          true};
}

}  // namespace ocltune::cli
