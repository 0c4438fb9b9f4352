#include "cli/device_options.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/file_reports.hpp"
#include "cli/stored/options.hpp"
#include "cli/tuning/summary.hpp"
#include "service/transfer.hpp"

namespace ocltune::cli {
namespace {

int run_pull(const Arguments& arguments) {
  service::Client client(arguments.get("URL").value_or(""), arguments.has("--insecure"));
  // A wrong URL or format version shows before any database is made.
  client.get("/v1/health");
  std::vector<DeviceIdentity> devices;
  if (!arguments.has("--all")) {
    const Arguments selection({{"--device", {arguments.get("--device").value_or("all")}}});
    for (const Device& device : chosen_devices(selection)) devices.push_back(device.identity);
  }
  db::Database database = open_database(arguments, db::Access::kWrite);
  FileReports reports(arguments);
  const auto report = [&](const results::FileReport& part) { reports.add(part); };
  if (arguments.has("--all")) {
    service::pull_all(client, database, report);
  } else {
    service::pull_for(client, database, devices, report);
  }
  reports.finish();
  if (!arguments.has("--all") && !wants_json(arguments))
    print_line("To check them on this machine and put them to use, run: ocltune verify" +
               place_options(arguments));
  return 0;
}

}  // namespace

Command pull_command() {
  return {"pull",
          "Fetch a server's results for this machine's devices, for look-up and as a warm start",
          "ocltune pull http://127.0.0.1:8080",
          {{.name = "URL", .help = "The server", .required = true},
           {"--all", "", "Everything, for every device"},
           {"--insecure", "", "Allow sending a password in the URL over plain HTTP to another machine"}},
          run_pull,
          true};
}

}  // namespace ocltune::cli
