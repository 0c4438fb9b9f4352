#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "db/database.hpp"

namespace ocltune::service {

// Returns the secret, which is stored only as a digest. Throws Error for a name that is taken or unfit.
std::string create_token(db::Database& database, const std::string& name);

// The name of the token that a secret belongs to. The time taken says nothing of how near a wrong one was.
std::optional<std::string> token_name(db::Database& database, std::string_view secret);

}  // namespace ocltune::service
