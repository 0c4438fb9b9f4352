#include "cli/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/suggest.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::cli {
namespace {

using Words = std::vector<std::string>;
using Given = std::map<std::string, Words>;

Error usage_error(const Command& command, const std::string& cause) {
  return bad_input(cause + "see 'ocltune " + command.name + " --help'");
}

// Takes out the named options and returns the other words. Values stay text, since CLI11 would read 010 as
// octal and wrap -1 into an unsigned type.
Words take_named(const Command& command, Words words, Given& given) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  for (const Option& option : options_of(command)) {
    if (is_positional(option)) continue;
    if (option.value_name.empty()) {
      app.add_flag(option.name)->disable_flag_override();
    } else {
      app.add_option(option.name)->type_name(option.value_name)->take_all();
    }
  }
  try {
    std::reverse(words.begin(), words.end());
    app.parse(words);
  } catch (const CLI::Error& error) {
    throw usage_error(command, std::string(error.what()) + "; ");
  }
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() > 0) given[option->get_name()] = option->results();
  }
  return app.remaining();
}

void refuse_unknown_flags(const Command& command, const Words& words) {
  Words names;
  for (const Option& option : options_of(command)) names.push_back(option.name);
  for (const std::string& word : words) {
    if (word.size() < 2 || word[0] != '-') continue;
    const std::string flag = word.substr(0, word.find('='));
    throw usage_error(command, "unknown flag '" + flag + "'; " + did_you_mean(flag, names));
  }
}

void take_positional(const Command& command, const Words& words, Given& given) {
  auto word = words.begin();
  for (const Option& option : command.options) {
    if (!is_positional(option) || word == words.end()) continue;
    const auto end = option.repeatable ? words.end() : word + 1;
    given[option.name] = Words(word, end);
    word = end;
  }
  if (word != words.end()) throw usage_error(command, "unexpected argument '" + *word + "'; ");
}

void check_counts(const Command& command, const Given& given) {
  for (const Option& option : options_of(command)) {
    const auto found = given.find(option.name);
    if (found == given.end()) {
      if (option.required) throw usage_error(command, command.name + " needs " + option.name + "; ");
    } else if (!option.repeatable && !option.value_name.empty() && found->second.size() > 1) {
      throw bad_input(option.name + " is given more than once; keep one");
    }
  }
}

}  // namespace

bool is_positional(const Option& option) { return !option.name.starts_with('-'); }

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options = command.options;
  options.push_back(
      {"--db", "FILE", "The database; else $OCLTUNE_DB, else $XDG_DATA_HOME/ocltune/results.db"});
  options.push_back({.name = "--device",
                     .value_name = "DEVICE",
                     .help = "An index from 'devices', PLATFORM:DEVICE, gpu, cpu, part of a name, or all; "
                             "else $OCLTUNE_DEVICE, else the strongest GPU",
                     .choices = {"gpu", "cpu", "all"}});
  options.push_back({"--json", "", "Print one JSON document, and nothing else, on standard output"});
  return options;
}

Arguments parse_arguments(const Command& command, const Words& words) {
  const auto mark = std::find(words.begin(), words.end(), "--");
  Given given;
  Words positional = take_named(command, {words.begin(), mark}, given);
  refuse_unknown_flags(command, positional);
  if (mark != words.end()) positional.insert(positional.end(), mark + 1, words.end());
  take_positional(command, positional, given);
  check_counts(command, given);
  return Arguments(std::move(given));
}

}  // namespace ocltune::cli
