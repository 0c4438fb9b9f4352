// Who may submit results. Only a digest of each token is stored.
#pragma once

#include <string>
#include <vector>

#include "db/database.hpp"

namespace ocltune::db {

struct Token {
  std::string name;
  std::string digest;
  std::string public_name;  // Shown beside what it submits. `name` is never shown.
};

// These throw Error if the name is taken, or unknown.
void add_token(Database& database, const Token& token);
void remove_token(Database& database, const std::string& name);

// In order of name.
std::vector<Token> list_tokens(Database& database);

}  // namespace ocltune::db
