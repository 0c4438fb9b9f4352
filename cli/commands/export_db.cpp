#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "cli/json_output.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/options.hpp"
#include "cli/stored/stale_rows.hpp"
#include "cli/target_options.hpp"
#include "results/export_rows.hpp"
#include "tuner_core/platform/files.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::cli {
namespace {

namespace fs = std::filesystem;

bool is_name_for(const fs::path& output, const fs::path& usual_name) {
  if (usual_name.extension() != ".hpp") return output.extension() == usual_name.extension();
  return contains(std::array{".hpp", ".h", ".hh", ".hxx"}, output.extension());
}

// A mistyped $OCLTUNE_DB, or another user's home folder, must not turn a tuned file into an untuned one.
void protect_from_defaults(const results::Destination& destination, const fs::path& path,
                           const std::string& content) {
  if (destination.force || fs::exists(destination.database) || !fs::is_regular_file(path)) return;
  const std::string old = read_start(path, content.size() + 1);
  if (old.empty() || old == content) return;
  throw bad_input(fmt::format(
      "there is no database at {}, so {} would lose its tuned rows; name the database with --db, or "
      "replace the file with --force",
      destination.database.string(), path.string()));
}

void print_summary(const results::RowExport& result, bool is_checkout, const std::vector<std::string>& paths,
                   bool is_dry_run) {
  const std::string verb = is_dry_run ? "Would write" : "Wrote";
  if (is_checkout) {
    if (is_dry_run) {
      for (const std::string& path : paths) print_line(fmt::format("{} {}", verb, path));
    }
    print_line(fmt::format("{} {}. Rows: {} added, {} replaced, {} unverified, {} known bad.", verb,
                           counted(std::ssize(paths), "file"), result.added, result.replaced,
                           result.unverified, result.known_bad));
  } else {
    print_line(fmt::format("{} {}: {}, of which {} tuned for a device ({} unverified).", verb, paths.front(),
                           counted(result.rows, "row"), result.device_rows, result.unverified));
    if (result.failed > 0)
      print_line(
          fmt::format("It also bars {} that failed a check.", counted(result.failed, "configuration")));
  }
  for (const std::string& note : result.notes) print_line("Note: " + note + ".");
}

int run_export_db(const Arguments& arguments) {
  const std::string format =
      one_of(arguments.get("--format").value_or("header"), results::row_formats(), "format");
  const bool is_checkout = format == results::kCheckoutFormat;
  if (is_checkout && arguments.get("--output").value_or("").empty()) {
    throw bad_input("--format clblast writes a tree of headers; give --output CHECKOUT/src/database/kernels");
  }
  const fs::path output = chosen_output(arguments).value_or("");
  const bool is_dry_run = arguments.has("--dry-run");
  // Before the first tune, the usual database is missing and the safe defaults are exported.
  db::Database database =
      arguments.has("--db") ? open_results_to_export(arguments) : open_database(arguments, db::Access::kRead);
  const results::RowRequest request{chosen_filter_with_device(arguments, database),
                                    arguments.has("--verified-only"),
                                    arguments.get("--size"),
                                    arguments.has("--recompute-defaults"),
                                    output,
                                    staleness_test(arguments)};
  results::RowExport result = results::export_rows(database, format, request);
  if (!fs::exists(database.path()))
    result.notes.push_back(
        fmt::format("there is no database at {}, so nothing is tuned; check --db", database.path()));
  // With no rows of ours, a dry run still audits the folder.
  if (is_checkout && result.rows == 0 && !is_dry_run)
    throw results::no_clblast_results(request.verified_only);

  const std::vector<std::string> paths = mapped(result.files, [&](const io::NamedFile& file) {
    return (!is_checkout && is_name_for(output, file.name) ? output : output / file.name).string();
  });
  const results::Destination destination = chosen_destination(arguments);
  for (std::size_t i = 0; i < paths.size(); ++i) {
    destination.check(paths[i], result.files[i].content);
    protect_from_defaults(destination, paths[i], result.files[i].content);
  }
  for (std::size_t i = 0; i < paths.size() && !is_dry_run; ++i)
    write_atomically(paths[i], result.files[i].content);
  if (!wants_json(arguments)) {
    print_summary(result, is_checkout, paths, is_dry_run);
    return 0;
  }
  Json document = {{"format", format},
                   {"dry_run", is_dry_run},
                   {"files", paths},
                   {"rows", result.rows},
                   {"device_rows", result.device_rows},
                   {"unverified", result.unverified},
                   {"stale", result.stale},
                   {"failed", result.failed}};
  if (is_checkout)
    document.update(
        {{"added", result.added}, {"replaced", result.replaced}, {"known_bad", result.known_bad}});
  document["notes"] = result.notes;
  answer_with(document);
  return 0;
}

}  // namespace

Command export_db_command() {
  std::vector<Option> options = {
      {.name = "--format",
       .value_name = "F",
       .help = "header (the default), table, clblast or clblast-overrides",
       .choices = results::row_formats()},
      {"--output", "PATH",
       "The folder to write into, by default the current one; or a .hpp, .h or .table file"},
      {"--size", "S", "For CLBlast's formats: take the winner tuned nearest to this size"},
      {"--verified-only", "", "Leave out winners that were not verified here, or are stale"},
      clblast_option(),
      {"--recompute-defaults", "", "For a CLBlast checkout: also replace its default rows"},
      {"--dry-run", "", "Report, but write nothing"},
      force_option()};
  append(options, filter_options());
  return {"export-db", "Write the winners as a C++ header, a table, or CLBlast's own headers",
          "ocltune export-db --format clblast --output CLBlast/src/database/kernels", options, run_export_db};
}

}  // namespace ocltune::cli
