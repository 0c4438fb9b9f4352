find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)

ocltune_library(db)
target_link_libraries(ocltune_db PUBLIC ocltune::tuner_core PRIVATE SQLiteCpp SQLite::SQLite3 fmt::fmt)
