#pragma once

#include <array>
#include <utility>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// The constants of a cost model, for one configuration on one device. Each variant has its own formula, and
// leaves those that it does not use at 0. `ocltune tune` fits them to measurements.
struct Costs {
  double launch = 0;     // Microseconds before the first work-group is busy.
  double floor = 0;      // The least microseconds that a launch takes, however little it does.
  double bandwidth = 0;  // Bytes for each microsecond, over the whole device.
  double rate = 0;       // Multiply-adds for each microsecond, on one compute unit.
  double fixed = 0;      // What starting and storing a tile costs, in terms of the sum.
  double alone = 0;      // What a compute unit loses when it has few work-groups, in work-groups.
  double unaligned = 0;  // The share of time that unaligned operands add.
  double join = 0;       // Microseconds for joining the slices of a split sum.
};

inline constexpr std::array<std::pair<const char*, double Costs::*>, 8> kCostFields = {
    {{"launch", &Costs::launch},
     {"floor", &Costs::floor},
     {"bandwidth", &Costs::bandwidth},
     {"rate", &Costs::rate},
     {"fixed", &Costs::fixed},
     {"alone", &Costs::alone},
     {"unaligned", &Costs::unaligned},
     {"join", &Costs::join}}};

// One of the few configurations among which the cost model chooses. Its SPLITK is chosen for each call.
struct Member {
  Parameters parameters;
  Costs costs;
};

}  // namespace ocltune::blas
