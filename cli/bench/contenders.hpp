#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "db/database.hpp"
#include "tuner_core/target.hpp"

namespace ocltune::cli::bench {

// An implementation to time, with its parameters.
struct Contender {
  std::string implementation;
  TargetSpec spec;
  Configuration configuration;
  std::string source;                           // Where the parameters came from; empty if it has none.
  std::optional<std::vector<Row>> stored_rows;  // Read from the database once, for all problems.
};

// The names that --compare takes.
const std::vector<std::string>& peer_names();

// The implementations that the arguments ask for, ours first, without parameters yet. Needs no device.
// `spec` names a built-in or a user's kernel. Throws Error.
std::vector<Contender> chosen_contenders(const Arguments& arguments, const TargetSpec& spec);

// Gives a contender the parameters that are in force for a problem, changed by --set.
void choose_parameters(Contender& contender, const Arguments& arguments, db::Database& database,
                       const Device& device, const Problem& problem);

}  // namespace ocltune::cli::bench
