#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "cli/clblast/tuned_rows.hpp"
#include "cli/exec/recording.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/options.hpp"
#include "db/series.hpp"
#include "kernels/clblast/families.hpp"
#include "kernels/clblast/library.hpp"
#include "kernels/clblast/shim/protocol.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/platform/environment.hpp"
#include "tuner_core/platform/process.hpp"
#include "tuner_core/platform/user_program.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/identity.hpp"

namespace ocltune::cli {
namespace {

namespace clblast = kernels::clblast;

// Linux allows a variable 128 KiB.
constexpr std::size_t kMaxRowsBytes = 120 << 10;

// For every CLBlast that has been tuned, since only the program knows which one it will load.
std::string rows_text(const Arguments& arguments) {
  db::Database database = open_stored_results(arguments);
  std::set<std::string> fingerprints;
  for (const db::SeriesHead& head : db::list_series(database, {.library = clblast::kLibrary})) {
    if (head.local) fingerprints.insert(without_upstream_suffix(head.subject.fingerprint));
  }
  std::string text;
  for (const std::string& fingerprint : fingerprints) {
    for (const Row& row : verified_clblast_rows(database, {}, fingerprint)) {
      text += fmt::format("{} {} {} {} {}\n", fingerprint, device_key(row.device), to_string(row.precision),
                          clblast::family(row.kernel).upstream.symbol, to_string(row.configuration));
    }
  }
  if (text.size() <= kMaxRowsBytes) return text;
  throw bad_input(
      "the database holds too many verified CLBlast rows to hand to a program; withdraw old runs, or use "
      "--db");
}

// Beside the program in a build folder, or in the library folder of an installation.
std::filesystem::path find_shim(const std::string& name) {
  const std::filesystem::path folder = own_executable().parent_path();
  for (const char* relative : {"shim", OCLTUNE_SHIM_FOLDER}) {
    std::filesystem::path file = (folder / relative / name).lexically_normal();
    if (std::filesystem::exists(file)) return file;
  }
  throw Error(ErrorKind::kFailed, name + " is missing from this installation; install ocltune again");
}

void append_to(const char* variable, const std::string& entry) {
  const auto before = environment_value(variable);
  set_environment_value(variable, before ? *before + ":" + entry : entry);
}

// LD_PRELOAD splits at blanks, which the search path does not.
void preload(const std::filesystem::path& shim) {
  const bool has_blank = shim.string().find(' ') != std::string::npos;
  if (has_blank) append_to("LD_LIBRARY_PATH", shim.parent_path());
  append_to("LD_PRELOAD", has_blank ? shim.filename() : shim);
}

int run_exec(const Arguments& arguments) {
  std::string tune = "ocltune tune --all --library clblast";
  if (arguments.has("--db"))
    tune += " --db " + shell_word(std::filesystem::absolute(database_path(arguments)).string());
  set_environment_value(clblast::shim::kRowsVariable, rows_text(arguments));
  set_environment_value(clblast::shim::kTuneVariable, tune);
  if (arguments.has("--db"))
    set_environment_value("OCLTUNE_DB", std::filesystem::absolute(database_path(arguments)).string());
  const std::filesystem::path shim = find_shim("libocltune_shim.so");
  if (!arguments.has("--record")) {
    preload(shim);
    become_program(arguments.all("PROGRAM"));
  }
  const std::filesystem::path recorder = find_shim("libocltune_record.so");
  require_program(arguments.all("PROGRAM").front());
  const std::filesystem::path recording = start_recording(arguments);
  set_environment_value("OCLTUNE_RECORD", recording.string());
  // The tuning that follows is the advice to give then.
  set_environment_value(clblast::shim::kTuneVariable, "");
  preload(shim);
  preload(recorder);
  const ProgramEnd end = run_to_end(arguments.all("PROGRAM"));
  finish_recording(recording, arguments);
  return end_like(end);
}

}  // namespace

Command exec_command() {
  return {
      "exec",
      "Run a program with the tuned parameters applied to its CLBlast, or record its calls",
      "ocltune exec --record calls.csv -- python3 train.py",
      {{"--record", "FILE.csv", "Write the sizes of the program's calls to this file, for tune --workload"},
       force_option(),
       {.name = "PROGRAM",
        .help = "The program and its arguments, after --",
        .repeatable = true,
        .required = true}},
      run_exec};
}

}  // namespace ocltune::cli
