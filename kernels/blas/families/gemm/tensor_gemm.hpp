// What the GEMM variants for NVIDIA's tensor cores share.
#pragma once

#include "kernels/blas/families/gemm/gemm_variant.hpp"

namespace ocltune::blas {

// A configuration of the small set, with the constants of Costs as they were fitted on an H200.
struct TensorMember {
  int mwg, nwg, kwg, mwi, nwi, kwi, stages, prefetch, unaligned;
  double per_clock;  // Multiply-adds in one cycle of one compute unit.
  double fixed, alone, slowdown;
};

// How the work is cut into pieces; see warp_split.cl. The last `split_tiles` have their sums in slices.
struct TilePieces {
  std::size_t count() const { return whole_tiles + split_tiles * slices; }

  std::size_t whole_tiles, split_tiles, slices, slice_k;
};

class TensorGemm : public GemmVariant {
 public:
  // `own` are the variant's .cl files, in order.
  TensorGemm(int id, std::string_view name, int revision, const Files& own);

  Files files() const final;
  TileSizes tile_sizes(const Parameters& parameters) const final;
  void narrow(Axes& axes, const GemmJob& job, Precision precision, const DeviceTraits& device) const final;
  // The members, by their predicted time.
  GemmGuesses guesses(const GemmJob& job, Precision precision, const DeviceTraits& device) const final;
  void plan(PlanBuilder& plan, const GemmJob& job, const GemmParameters& p) const final;

  // The cost model, in tensor_costs.cpp.
  GemmGuesses gemm_members(Precision precision, const DeviceTraits& device) const final;
  Costs gemm_costs(Precision precision, const GemmParameters& p, const DeviceTraits& device) const final;
  double gemm_us(const GemmJob& job, Precision precision, const GemmParameters& p, const Costs& costs,
                 const DeviceTraits& device) const final;
  bool splits_at_run_time() const final { return true; }
  std::vector<int> gemm_splits(const GemmJob& job, Precision precision, const GemmParameters& p,
                               const DeviceTraits& device) const final;

 protected:
  // The most general first. Not empty for a precision that has axes.
  virtual std::vector<TensorMember> member_table(Precision precision, const DeviceTraits& device) const = 0;
  // The microseconds from a launch until its first instruction on the tensor cores.
  virtual double start_us() const = 0;
  // The warps that hold sums.
  virtual int warps(const GemmParameters& p) const = 0;
  // Whether the kernel needs a realigned copy of the operand.
  virtual bool needs_copy(const GemmOperand& operand, std::size_t k, const GemmParameters& p) const = 0;
  // Whether it reads the operand where it lies, but more slowly than a well aligned one.
  virtual bool reads_slowly(const GemmOperand& operand, std::size_t k, const GemmParameters& p) const = 0;
  // Adds what is particular to the variant, to a launch of one work-group for each piece.
  virtual void complete(Step& /*step*/, PlanBuilder& /*plan*/, const GemmParameters& /*p*/) const {}

  // Finer than split_axis(), so that the pieces can come close to filling the device.
  static Axis slices_axis();
  // About how many work-groups the device runs at once.
  std::size_t wave(const GemmParameters& p, Precision precision, const DeviceTraits& device) const;

 private:
  TensorMember nearest_member(const GemmParameters& p, Precision precision, const DeviceTraits& device) const;
  TilePieces pieces_of(const GemmJob& job, Precision precision, const GemmParameters& p,
                       const DeviceTraits& device) const;
  GemmJob realigned(PlanBuilder& plan, GemmJob job, const GemmParameters& p, const Program& program) const;

  Files own_;
};

}  // namespace ocltune::blas
