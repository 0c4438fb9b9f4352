#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

// Readers of options' values. Each throws Error with a line that names the option.
namespace ocltune::cli {

// --db, else OCLTUNE_DB, else the XDG data folder. Creates nothing.
std::filesystem::path database_path(const Arguments& arguments);
bool wants_json(const Arguments& arguments);

// Decimal only.
std::optional<std::int64_t> integer_option(const Arguments& arguments, const std::string& name,
                                           std::int64_t least,
                                           std::int64_t most = std::numeric_limits<std::int64_t>::max());
// In seconds, from a positive number and ms, s, m or h. A bare number is seconds.
std::optional<double> duration_option(const Arguments& arguments, const std::string& name);
// Every use of the option, split at commas, without repeats.
std::vector<std::string> list_option(const Arguments& arguments, const std::string& name);

// The choice that a word names, in any case. `noun` says what the choices are, as in "format".
std::string one_of(const std::string& word, const std::vector<std::string>& choices, const std::string& noun);

}  // namespace ocltune::cli
