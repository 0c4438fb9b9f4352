#include <nlohmann/json.hpp>

#include "cli/json_output.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/options.hpp"
#include "db/tokens.hpp"
#include "service/tokens.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::cli {
namespace {

const std::vector<std::string> kActions = {"create", "revoke", "list"};

int run_token(const Arguments& arguments) {
  const std::string action = one_of(arguments.get("ACTION").value_or(""), kActions, "action");
  const std::string name = arguments.get("NAME").value_or("");
  if (action != "list" && name.empty())
    throw bad_input("the token needs a name, as in `ocltune token " + action + " alice`");
  if (action != "create" && arguments.has("--public-name"))
    throw bad_input("--public-name is for a new token; leave it out");
  Json document;
  std::vector<std::string> lines;
  if (action == "create") {
    db::Database database = open_database(arguments, db::Access::kWriteDurably);
    lines.push_back(service::create_token(database, name, arguments.get("--public-name").value_or("")));
    document.update({{"name", name}, {"token", lines.back()}});
  } else if (action == "revoke") {
    db::Database database = open_existing_database(arguments);
    db::remove_token(database, name);
    lines.push_back("Revoked " + name + ". What it submitted stays until `ocltune withdraw` removes it.");
    document.update({{"name", name}, {"revoked", true}});
  } else {
    db::Database database = open_database(arguments, db::Access::kRead);
    for (const db::Token& token : db::list_tokens(database)) lines.push_back(token.name);
    document["tokens"] = lines;
  }
  if (wants_json(arguments)) {
    answer_with(document);
  } else {
    for (const std::string& line : lines) print_line(line);
  }
  return 0;
}

}  // namespace

Command token_command() {
  return {"token",
          "Create, revoke or list the tokens that may submit to a server's database",
          "ocltune token create alice",
          {{.name = "ACTION", .help = "create, revoke or list", .required = true, .choices = kActions},
           {.name = "NAME", .help = "Whose token it is"},
           {"--public-name", "TEXT",
            "With create: credit this name on the web page; by default nobody is named"}},
          run_token};
}

}  // namespace ocltune::cli
