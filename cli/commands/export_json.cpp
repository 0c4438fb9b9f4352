#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/json_output.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/options.hpp"
#include "results/export_results.hpp"

namespace ocltune::cli {
namespace {

int run_export_json(const Arguments& arguments) {
  const std::string named = lower_case(chosen_output(arguments).value_or(""));
  const char* implied = named.ends_with(".csv") || named.ends_with(".csv.gz") ? "csv" : "ocltune";
  const std::string format =
      one_of(arguments.get("--format").value_or(implied), results::result_formats(), "format");
  const std::string output = arguments.get("--output").value_or(format + "-results");
  db::Database database = open_results_to_export(arguments);
  const results::Selection selection{chosen_filter_with_device(arguments, database), arguments.has("--all"),
                                     arguments.has("--winners")};
  const results::ExportSummary summary =
      results::export_results(database, selection, format, output, arguments.has("--force"));
  for (const std::string& warning : summary.warnings) print_warning(warning);
  if (wants_json(arguments)) {
    answer_with({{"format", format},
                 {"output", output},
                 {"files", summary.files},
                 {"measurements", summary.measurements},
                 {"warnings", summary.warnings}});
  } else {
    print_line(fmt::format("Wrote {} in {} to {}", counted(summary.measurements, "measurement"),
                           counted(std::ssize(summary.files), "file"), output));
  }
  return 0;
}

}  // namespace

Command export_json_command() {
  std::vector<Option> options = {
      {.name = "--format",
       .value_name = "F",
       .help = "ocltune (the default), clblast, t4, or csv (the default for a .csv file)",
       .choices = results::result_formats()},
      {"--output", "PATH",
       "A folder, a .zip or .tar.gz, or one .json or .csv file, with or without .gz; by default "
       "FORMAT-results"},
      {"--all", "", "Also results that were imported, submitted or pulled"},
      {"--winners", "", "Only winners, their final rounds and checks"},
      force_option()};
  append(options, filter_options());
  return {"export-json", "Write this machine's measurements for ocltune, CLBlast or other tuners",
          "ocltune export-json --format clblast --output results.zip", options, run_export_json};
}

}  // namespace ocltune::cli
