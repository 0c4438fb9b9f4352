#pragma once

#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace ocltune::test {

// A user's folder, with a database and a cache of compiled programs that all commands share.
class UsersFolder : public testing::Test {
 protected:
  using Words = std::vector<std::string>;

  Setting setting(std::map<std::string, std::string> variables = {}) const {
    variables.emplace("OCLTUNE_DB", folder_ / "results.db");
    variables.emplace("OCLTUNE_CACHE_DIR", folder_ / "cache");
    return {folder_.path(), variables};
  }
  Finished ocltune(const Words& arguments) const { return run_ocltune(arguments, setting()); }
  std::string text_of(const std::string& name) const { return read_file(folder_ / name); }

  TemporaryFolder folder_;
};

}  // namespace ocltune::test
