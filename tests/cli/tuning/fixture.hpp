#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace ocltune::test {

using Words = std::vector<std::string>;

// Runs the program on a small kernel whose parameter CHOICE picks a way to go wrong; see candidate.cl.
class TuningFixture : public testing::Test {
 protected:
  TuningFixture();
  // Every test ends with no worker left behind.
  void TearDown() override;

  // `choices` is a Python list, whose first value is the default.
  void write_spec(const std::string& choices) const;
  // Puts the faulty driver in place of the system's. Faults of one program hit CHOICE=2.
  void use_faulty_driver(const std::string& fault);

  Finished ocltune(Words arguments) const;
  // An exhaustive `tune --json` of the spec.
  Words tune_command(const Words& more = {}) const;
  // Expects success, and returns the only run.
  nlohmann::json tune(const Words& more = {}) const;
  // The processes that this test has started, directly or not.
  std::vector<std::filesystem::path> processes() const;

  TemporaryFolder folder_;
  Setting setting_;
};

}  // namespace ocltune::test
