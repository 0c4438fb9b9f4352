#include <algorithm>

#include "cli/output.hpp"
#include "cli/stored/file_reports.hpp"
#include "cli/stored/options.hpp"
#include "results/formats/ocltune_json.hpp"
#include "service/transfer.hpp"
#include "tuner_core/platform/environment.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::cli {
namespace {

int run_submit(const Arguments& arguments) {
  service::Client client(arguments.get("URL").value_or(""), arguments.has("--insecure"));
  db::Database database = open_results_to_export(arguments);
  const std::vector<std::string> series = service::outgoing_series(
      database, {chosen_filter_with_device(arguments, database), arguments.has("--all")});
  if (arguments.has("--dry-run")) {
    print_text(results::results_document(series));
    return 0;
  }
  const std::string token(trimmed(environment_value("OCLTUNE_TOKEN").value_or("")));
  if (token.empty() || std::any_of(token.begin(), token.end(), [](char letter) { return letter <= ' '; })) {
    throw bad_input(
        "submitting needs a token; set OCLTUNE_TOKEN to one from the server's `ocltune token create`");
  }
  FileReports reports(arguments);
  service::submit(client, token, series, [&](const results::FileReport& report) { reports.add(report); });
  reports.finish();
  return 0;
}

}  // namespace

Command submit_command() {
  std::vector<Option> options = {
      {.name = "URL", .help = "The server; $OCLTUNE_TOKEN holds the token", .required = true},
      {"--dry-run", "", "Print exactly what would leave, and send nothing"},
      {"--all", "", "Also results that were imported or pulled"},
      {"--insecure", "", "Allow sending the token over plain HTTP to another machine"}};
  append(options, filter_options());
  return {"submit", "Send this machine's results to a server",
          "ocltune submit http://127.0.0.1:8080 --dry-run", options, run_submit};
}

}  // namespace ocltune::cli
