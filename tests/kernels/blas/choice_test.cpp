// What the chooser promises over many shapes, on devices that exist only as numbers.
#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <set>

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/selection/chooser.hpp"
#include "kernels/blas/selection/cost_model.hpp"

namespace ocltune::blas {
namespace {

const DeviceTraits kHopperCard = {"GPU", "NVIDIA", "SM9.0", "NVIDIA H100", 132, 1024, 49152, 1, 1980};
const DeviceTraits kUnknownCard = {"GPU", "Acme", "X1", "Card", 40, 256, 65536, 1, 2100};

TableRow own_row(const DeviceTraits& device, Precision precision, std::array<std::size_t, 3> shape,
                 const char* trans = "NN") {
  return {Kernel::kGemm, precision, device.type,          device.vendor, device.architecture,
          device.name,   shape,     Layout::kColumnMajor, trans,         {},
          false,         true};
}

// Each configuration's true costs differ from the default ones, by factors that only a measurement would
// show.
double true_us(const Call& call, const Parameters& parameters, const DeviceTraits& device) {
  const Family& family = family_of(call.kernel);
  const Variant& variant = family.variant_of(parameters);
  std::vector<int> values;
  for (const auto& [name, value] : family.program_parameters(parameters)) values.push_back(value);
  std::seed_seq seed(values.begin(), values.end());
  std::mt19937 random(seed);
  Costs costs = variant.default_costs(call.precision, parameters, device);
  for (double* cost : {&costs.rate, &costs.fixed, &costs.alone, &costs.join})
    *cost *= 0.85 + random() % 300 / 1000.0;
  return variant.predicted_us(call, parameters, costs, device);
}

// The fastest of the members and rules of thumb, with any split.
Parameters true_winner(const Call& call, const DeviceTraits& device) {
  const Family& family = family_of(call.kernel);
  Parameters best = choose(call, device, {}).parameters;
  for (Parameters candidate : family.guesses(call, device)) {
    if (why_unusable(call, candidate, device)) continue;
    for (const int slices : {candidate.at("SPLITK"), 1, 2, 3, 4, 8, 16}) {
      candidate["SPLITK"] = slices;
      if (!why_unusable(call, candidate, device) &&
          true_us(call, candidate, device) < true_us(call, best, device))
        best = candidate;
    }
  }
  return best;
}

TEST(Choice, TuningOneShapeSlowsNoOther) {
  std::mt19937 random(14);
  const auto scaled = [&](std::size_t size, double most) {
    const double factor = std::pow(most, static_cast<double>(random() % 2001) / 1000 - 1);
    return std::max<std::size_t>(1, std::llround(static_cast<double>(size) * factor));
  };
  int taken_elsewhere = 0;
  for (int round = 0; round < 60; ++round) {
    const DeviceTraits& device = round % 2 == 0 ? kHopperCard : kUnknownCard;
    TableRow row =
        own_row(device, kPrecisions.at(round % 3), {scaled(700, 12), scaled(300, 40), scaled(1000, 12)});
    row.parameters = true_winner(row.packed_call(), device);
    EXPECT_EQ(choose(row.packed_call(), device, {row}).parameters, row.parameters);
    for (int neighbour = 0; neighbour < 24; ++neighbour) {
      TableRow other = row;
      for (std::size_t& size : other.shape) size = scaled(size, std::array{1.05, 1.5, 6.0}.at(neighbour % 3));
      const Call call = other.packed_call();
      const Parameters before = choose(call, device, {}).parameters,
                       after = choose(call, device, {row}).parameters;
      EXPECT_LE(true_us(call, after, device), 1.05 * true_us(call, before, device))
          << device.name << ": " << call.m << "x" << call.n << "x" << call.k << " after " << row.shape[0]
          << "x" << row.shape[1] << "x" << row.shape[2];
      taken_elsewhere += before != after ? 1 : 0;
    }
  }
  EXPECT_GT(taken_elsewhere, 20) << "a winner should also speed up shapes close to its own";
}

std::size_t programs_for(const std::vector<Call>& calls, const DeviceTraits& device) {
  std::set<std::string> sources;
  for (const Call& call : calls) {
    PlanBuilder plan(call.precision, device, PlanLimits::of(device),
                     [&](const Call& inner) { return choose(inner, device, {}).parameters; });
    plan.add(job_of(call), choose(call, device, {}).parameters);
    for (const Step& step : plan.take().steps) sources.insert(step.program.source());
  }
  return sources.size();
}

TEST(Choice, AFactorizationNeedsThreeProgramsAndAllShapesTwelve) {
  for (const DeviceTraits& device : {kHopperCard, kUnknownCard}) {
    for (const Precision precision : kPrecisions) {
      SCOPED_TRACE(device.name + " in precision " + std::to_string(facts_of(precision).code));
      for (const std::size_t block : {32, 64, 128}) {
        std::vector<Call> updates;
        for (std::size_t left = block; left < 8000; left += left < 768 ? block : 512)
          updates.push_back(own_row(device, precision, {left, left, block}).packed_call());
        EXPECT_LE(programs_for(updates, device), 3U) << "with blocks of " << block;
      }
      std::vector<Call> layers;
      for (const std::size_t side : {512, 1760, 4096, 11008}) {
        for (const std::size_t batch : {1, 8, 16, 35, 128, 700, 7000})
          layers.push_back(own_row(device, precision, {side, batch, side}, "TN").packed_call());
      }
      EXPECT_LE(programs_for(layers, device), 12U);
    }
  }
}

TEST(Choice, ASetServesWholeOrNotAtAll) {
  const Call call = own_row(kHopperCard, Precision::kSingle, {3000, 16, 3000}).packed_call();
  TableRows set;
  for (const Member& member : default_members(call, kHopperCard)) {
    set.push_back(own_row(kHopperCard, Precision::kSingle, {0, 0, 0}));
    set.back().parameters = member.parameters;
    set.back().costs = member.costs;
  }
  EXPECT_TRUE(choose(call, kHopperCard, set).source.starts_with("the set for device"));
  DeviceTraits portable = kHopperCard;
  portable.portable_only = true;
  EXPECT_TRUE(choose(call, portable, set).source.starts_with("the default set"));
}

}  // namespace
}  // namespace ocltune::blas
