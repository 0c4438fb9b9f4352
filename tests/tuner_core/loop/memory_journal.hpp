#pragma once

#include "tuner_core/loop/journal.hpp"

namespace ocltune::test {

// Holds one subject.
struct MemoryJournal : Journal {
  History history;
  std::vector<Verdict> verdicts;

  History recall(const Subject& /*subject*/) override { return history; }
  void record(const Subject& /*subject*/, const Measurement& measurement) override {
    history.measurements.push_back(measurement);
  }
  void record(const Subject& /*subject*/, const Verdict& verdict) override {
    verdicts.push_back(verdict);
    history.rows = {{.configuration = verdict.configuration}};
  }
};

}  // namespace ocltune::test
