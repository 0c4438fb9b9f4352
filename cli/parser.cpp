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

bool is_flag(const std::string& word) { return word.size() > 1 && word[0] == '-'; }

// CLI11 would take the next flag for a forgotten value, so that "--db --json" made a file of that name.
void check_values(const Command& command, const Words& words) {
  const std::vector<Option> options = options_of(command);
  const auto option_named = [&](const std::string& word) {
    const auto found = std::ranges::find(options, word.substr(0, word.find('=')), &Option::name);
    return found == options.end() || is_positional(*found) ? nullptr : &*found;
  };
  for (auto word = words.begin(); word != words.end(); ++word) {
    const Option* option = option_named(*word);
    if (option == nullptr) continue;
    const bool has_inline_value = *word != option->name;
    if (option->value_name.empty()) {
      if (has_inline_value) throw bad_input(option->name + " takes no value; write it alone");
    } else if (!has_inline_value && (word + 1 == words.end() || option_named(word[1]) != nullptr)) {
      throw bad_input(option->name + " has no value; write " + option->name + " " + option->value_name);
    }
  }
}

// Without "--", another program's flags could be taken for ours, and it would silently run without them.
void refuse_flags_after_program(const Command& command, const Words& words, const Words& positional) {
  const bool runs_program =
      std::ranges::find(command.options, "PROGRAM", &Option::name) != command.options.end();
  if (!runs_program || positional.empty() || is_flag(positional.front())) return;
  if (std::none_of(std::ranges::find(words, positional.front()), words.end(), is_flag)) return;
  throw bad_input("flags follow '" + positional.front() + "'; write -- before the program, as in '" +
                  command.example + "'");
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
      app.add_flag(option.name);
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
    if (!is_flag(word)) continue;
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
  options.push_back(
      {.name = "--device",
       .value_name = "DEVICE",
       .help =
           "An index from 'devices', PLATFORM:DEVICE, gpu, cpu, part of a name, or all; "
           "else $OCLTUNE_DEVICE, else the strongest GPU. Where stored results are read, it narrows them.",
       .choices = {"gpu", "cpu", "all"}});
  options.push_back({"--json", "", "Print one JSON document, and nothing else, on standard output"});
  return options;
}

Arguments parse_arguments(const Command& command, const Words& words) {
  const auto mark = std::find(words.begin(), words.end(), "--");
  Given given;
  const Words before_mark(words.begin(), mark);
  check_values(command, before_mark);
  Words positional = take_named(command, before_mark, given);
  refuse_flags_after_program(command, before_mark, positional);
  refuse_unknown_flags(command, positional);
  if (mark != words.end()) positional.insert(positional.end(), mark + 1, words.end());
  take_positional(command, positional, given);
  check_counts(command, given);
  return Arguments(std::move(given));
}

}  // namespace ocltune::cli
