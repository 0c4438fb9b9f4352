#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ocltune::cli {

// Parsing, help, the man page and completions all come from these definitions.
struct Option {
  std::string name;        // "--size", or "PATH" for a positional argument.
  std::string value_name;  // Empty for a flag and for a positional argument.
  std::string help;
  bool repeatable = false;
  bool required = false;
  std::vector<std::string> choices;  // Offered by completions; the command checks the value.
};

// The words that the user gave for each option, by Option::name.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::vector<std::string>> words) : words_(std::move(words)) {}

  bool has(const std::string& name) const { return words_.contains(name); }
  std::vector<std::string> all(const std::string& name) const {
    return has(name) ? words_.at(name) : std::vector<std::string>{};
  }
  std::optional<std::string> get(const std::string& name) const {
    if (!has(name) || words_.at(name).empty()) return std::nullopt;
    return words_.at(name).back();
  }
  // A copy in which an option has these words.
  Arguments with(const std::string& name, std::vector<std::string> words) const {
    Arguments changed = *this;
    changed.words_[name] = std::move(words);
    return changed;
  }
  Arguments without(const std::string& name) const {
    Arguments changed = *this;
    changed.words_.erase(name);
    return changed;
  }

 private:
  std::map<std::string, std::vector<std::string>> words_;
};

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Option> options;  // Every command also takes --db, --device and --json.
  // Returns the exit code, or throws Error.
  std::function<int(const Arguments&)> run;
  bool changes_rows = false;  // If so, the table that programs read is updated after it, also if it fails.
};

}  // namespace ocltune::cli
