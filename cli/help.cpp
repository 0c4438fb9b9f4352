#include "cli/help.hpp"

#include <fmt/core.h>

#include "cli/parser.hpp"
#include "cli/registry.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::cli {
namespace {

constexpr std::size_t kPageWidth = 100;

// A term, and its description wrapped in a column beside it.
std::string entry(const std::string& term, const std::string& description, std::size_t term_width) {
  std::string text;
  std::string line = fmt::format("  {:<{}} ", term, term_width);
  for (const std::string_view word : split(description, ' ')) {
    if (line.size() + word.size() >= kPageWidth) {
      text += line + '\n';
      line = std::string(term_width + 3, ' ');
    }
    line += ' ';
    line += word;
  }
  return text + line + '\n';
}

}  // namespace

std::string option_form(const Option& option) {
  if (is_positional(option)) return option.name + (option.repeatable ? "..." : "");
  return option.value_name.empty() ? option.name : option.name + " " + option.value_name;
}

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

std::string program_help() {
  constexpr std::size_t kNameWidth = 12;
  std::string text = "Autotuner, benchmark and device database for OpenCL\n\n";
  text += "Usage: ocltune COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command& command : commands()) text += entry(command.name, command.summary, kNameWidth);
  return text +
         "\n'ocltune COMMAND --help' shows a command's options, and 'ocltune --version' the version.\n";
}

std::string command_help(const Command& command) {
  constexpr std::size_t kFormWidth = 26;
  std::string text = fmt::format("{}\n\nUsage: {}\n\nOptions:\n", command.summary, usage_line(command));
  for (const Option& option : options_of(command)) {
    text += entry(option_form(option), option.help, kFormWidth);
  }
  return text + fmt::format("\nExample:\n  {}\n", command.example);
}

}  // namespace ocltune::cli
