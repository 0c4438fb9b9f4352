#include "db/tokens.hpp"

#include <fmt/core.h>

#include "db/sql.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::db {

void add_token(Database& database, const Token& token) {
  database.write([&] {
    if (database.connection().integer("SELECT 1 FROM tokens WHERE name = ?", token.name) != 0) {
      throw bad_input(
          fmt::format("there is a token named '{}' already; revoke it or choose another name", token.name));
    }
    database.connection().execute("INSERT INTO tokens VALUES (?, ?, ?)", token.name, token.digest,
                                  token.public_name);
  });
}

void remove_token(Database& database, const std::string& name) {
  database.write([&] {
    if (database.connection().integer("DELETE FROM tokens WHERE name = ? RETURNING 1", name) == 0) {
      throw bad_input(fmt::format("there is no token named '{}'; `ocltune token list` lists them", name));
    }
  });
}

std::vector<Token> list_tokens(Database& database) {
  std::vector<Token> tokens;
  database.read([&] {
    Query query(database.connection().prepared("SELECT name, digest, public_name FROM tokens ORDER BY name"));
    while (query.next()) tokens.push_back({query.text(), query.text(), query.text()});
  });
  return tokens;
}

}  // namespace ocltune::db
