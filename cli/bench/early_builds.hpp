#pragma once

#include <map>
#include <string>
#include <tuple>
#include <utility>

#include "tuner_core/measure/comparison.hpp"

namespace ocltune::cli::bench {

// The programs that a list of calls needs, built on idle cores before the first timing. That fills the
// driver's cache of compiled programs, from which the worker that times them then takes them.
class EarlyBuilds {
 public:
  void add(const Candidate& candidate, const Problem& problem);
  // Does nothing if too few programs or cores are there to gain from it. It may leave the pool larger.
  void run(Pool& pool) const;

 private:
  // The kernel, precision, layout, transposes and compile-time parameters.
  using Program = std::tuple<std::string, Precision, Layout, std::string, Configuration>;
  std::map<Program, std::pair<Candidate, Problem>> builds_;
};

}  // namespace ocltune::cli::bench
