#include <fmt/core.h>

#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "cli/program.hpp"
#include "cli/registry.hpp"

namespace ocltune::cli {
namespace {

constexpr std::string_view kOpening = R"(.SH NAME
ocltune \- autotuner, benchmark and device database for OpenCL
.SH SYNOPSIS
.B ocltune
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
.B ocltune
finds the fastest correct parameters for an OpenCL kernel on a device, keeps every measurement in SQLite,
and hands the winners to the program that needs them.
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
.IP 0
Done.
.IP 1
Could not finish.
.IP 2
Bad usage or bad input.
.IP 3
No usable device, or the device lacks the precision.
.IP 4
Wrong results, or no candidate passed.
.IP 130
Interrupted, with finished work saved.
.SH ENVIRONMENT
.TP
.BR OCLTUNE_DB ", " OCLTUNE_DEVICE ", " OCLTUNE_CLBLAST
Stand in for \-\-db, \-\-device and \-\-clblast.
.TP
.BR OCLTUNE_CBLAS ", " OCLTUNE_CUBLAS
The libraries that bench compares with.
.TP
.B OCLTUNE_DRIVER_TIMEOUT
The seconds that a driver may take to list its devices; 30 by default.
.TP
.BR OCLTUNE_TOKEN ", " SSL_CERT_FILE
The token that submit sends, and the certificates that submit and pull trust.
.TP
.B NO_COLOR
Turns colour off.
.SH FILES
.TP
.I $XDG_DATA_HOME/ocltune/results.db
The database; by default under ~/.local/share.
.SH SEE ALSO
The manual in share/doc/ocltune, under the installation's prefix.
)";

std::string roff(std::string_view text) {
  std::string escaped = "\\&";  // A leading dot or quote would start a request.
  for (const char letter : text) {
    if (letter == '\\' || letter == '-') escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

// "--size S" or "PATH...".
std::string option_form(const Option& option) {
  if (is_positional(option)) return option.name + (option.repeatable ? "..." : "");
  return option.value_name.empty() ? option.name : option.name + " " + option.value_name;
}

// "ocltune import [OPTIONS] PATH...".
std::string usage_line(const Command& command) {
  std::string line = "ocltune " + command.name + " [OPTIONS]";
  for (const Option& option : command.options) {
    if (option.required) {
      line += " " + option_form(option);
    } else if (is_positional(option)) {
      line += " [" + option_form(option) + "]";
    }
  }
  return line;
}

std::string options_page(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(option_form(option)), roff(option.help));
  }
  return text;
}

int run_man(const Arguments& /*arguments*/) {
  std::string page = fmt::format(".TH OCLTUNE 1 \"\" \"ocltune {}\"\n{}", program_version(), kOpening);
  page += ".SH COMMON OPTIONS\n" + options_page(options_of(Command{})) + ".SH COMMANDS\n";
  for (const Command& command : commands()) {
    page += fmt::format(".SS {}\n{}\n{}.TP\nExample:\n{}\n", roff(usage_line(command)), roff(command.summary),
                        options_page(command.options), roff(command.example));
  }
  print_text(page.append(kClosing));
  return 0;
}

}  // namespace

Command man_command() { return {"man", "Print the manual page", "ocltune man | man -l -", {}, run_man}; }

}  // namespace ocltune::cli
