#pragma once

namespace ocltune::db {

class Connection;

inline constexpr int kApplicationId = 0x4f434c54;  // "OCLT"
inline constexpr int kSchemaVersion = 2;

// Brings an empty or older database up to kSchemaVersion. Call it inside a write transaction.
void migrate(Connection& connection);

}  // namespace ocltune::db
