// The host's side of thin.cl, which multiplies a large matrix X by a matrix Y of few columns. It serves GEMV,
// and GEMM with few rows or columns.
#pragma once

#include "kernels/blas/families/common/slices.hpp"

namespace ocltune::blas {

struct ThinParameters {
  int items;      // In a work-group.
  int columns;    // Of Y, in one pass over X.
  int item_rows;  // A work-item's block of X in one step
  int item_terms;
  int width;       // Elements in a vector.
  int slices = 1;  // The most.
};

// X is rows x terms and Y is terms x columns. No size is 0.
struct ThinShape {
  std::size_t rows, columns, terms;
  bool x_along_k;  // Whether X is contiguous along the sum.
};

struct ThinJob {
  ThinShape shape;
  View x;
  View y;  // Its stride is from one term to the next.
  cl_long y_column_stride;
  bool x_conjugated, y_conjugated;
  Destination c;
  bool swapped;  // Whether C is the transposed product.
};

Files thin_files();
// Whether the device is one that the kernel is meant for.
bool suits_thin(const DeviceTraits& device);
// The widest Y that the kernel is worth trying for. A small product is bound by latency, so more passes pay
// there.
std::size_t most_thin_columns(std::size_t outputs, std::size_t terms);
// The measured best for this many columns, within the device's limits.
ThinParameters default_thin(int columns, Precision precision, const DeviceTraits& device);
const char* broken_thin_rule(const ThinParameters& p, const ElementFacts& element);
Needs thin_needs(const ThinParameters& p, const ElementFacts& element);
// For the rows, columns and terms.
TileSizes thin_tile_sizes(const ThinParameters& p);

Costs thin_costs(Precision precision, const DeviceTraits& device);
double thin_us(const ThinShape& shape, Precision precision, const ThinParameters& p, const Costs& costs,
               const DeviceTraits& device);
std::vector<int> thin_splits(const ThinShape& shape, Precision precision, const ThinParameters& p,
                             const DeviceTraits& device);

void plan_thin(PlanBuilder& plan, const ThinJob& job, const ThinParameters& p);

}  // namespace ocltune::blas
