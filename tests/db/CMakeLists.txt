find_package(SQLite3 REQUIRED)
ocltune_test(db ocltune::db ocltune::kernels ocltune::test_support SQLite::SQLite3)
