// What the families that are bound by memory share: the geometry of stream.cl, and a variant each for GPUs
// and CPUs.
#pragma once

#include <algorithm>

#include "kernels/blas/core/immortal.hpp"
#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

// The values of VARIANT.
enum StreamDevice { kStreamGpu = 0, kStreamCpu = 1 };

inline bool takes_cpu_variants(const DeviceTraits& device) {
  return is_cpu(device) || (device.max_work_group_size > 0 && device.max_work_group_size < 16);
}

// docs/kernels.md says what each means.
struct StreamParameters {
  static StreamParameters from(const Parameters& parameters);
  // Leaves out LANES and COLS if they are 0, as in the families that work on vectors.
  Parameters named() const;

  int depth() const { return lanes > 0 ? wgs / lanes : 1; }
  int group_rows() const { return wgs / depth() * vw * wpt; }
  int columns() const { return cols > 0 ? cols : 1; }
  // For a matrix, of which each work-item takes `item_columns` columns.
  std::size_t groups_over(std::size_t rows, std::size_t matrix_columns, int item_columns) const {
    return ceil_div(rows, group_rows()) * ceil_div(matrix_columns, depth() * item_columns);
  }

  int wgs = 1, lanes = 0, vw = 1, wpt = 1, cols = 0;
};

// How far a variant's axes go.
struct StreamRanges {
  int most_wpt;
  int most_cols = 0;  // 0 for a family that works on vectors.
  int most_vw = 16;
};

class StreamVariant : public Variant {
 public:
  StreamVariant(StreamDevice device, int revision, const StreamRanges& ranges, Files own_files)
      : Variant(device, device == kStreamCpu ? "cpu" : "gpu", revision),
        ranges_(ranges),
        files_(std::move(own_files)) {
    files_.insert(files_.begin(), "stream.cl");
  }

  Files files() const override { return files_; }
  Axes axes(Precision precision) const override;
  bool suits(const Call& call, const DeviceTraits& device) const override;
  void narrow(Axes& axes, const Call& call, const DeviceTraits& device) const override;
  const char* broken_rule(Precision precision, const Parameters& parameters) const override;
  Needs needs(Precision precision, const Parameters& parameters) const override;
  TileSizes tile_sizes(const Parameters& parameters) const override;
  std::vector<Parameters> guesses(const Call& call, const DeviceTraits& device) const override;

 protected:
  bool on_cpu() const { return id() == kStreamCpu; }
  // How many of the matrix's columns a work-item takes.
  virtual int item_columns(const StreamParameters& p) const { return p.columns(); }
  // A guess with full-width vectors. What the family lacks is left out.
  Parameters guess(StreamParameters p, const Call& call, const DeviceTraits& device) const;

 private:
  StreamRanges ranges_;
  Files files_;
};

// `Own` is the family's StreamVariant, made from a StreamDevice.
template <typename Own>
class StreamFamily : public Family {
 public:
  StreamFamily() : Family(1, {&immortal<Both>().gpu, &immortal<Both>().cpu}) {}
  // With one more variant, whose guesses go first.
  explicit StreamFamily(const Variant& preferred)
      : Family(1, {&preferred, &immortal<Both>().gpu, &immortal<Both>().cpu}) {}

  Parameters smallest(int work_group_size) const override {
    const auto& names = parameter_names();
    const bool has_columns = std::count(names.begin(), names.end(), "COLS") > 0;
    Parameters parameters = StreamParameters{.wgs = work_group_size,
                                             .lanes = has_columns ? work_group_size : 0,
                                             .wpt = 4,
                                             .cols = has_columns ? 2 : 0}
                                .named();
    parameters["VARIANT"] = work_group_size == 1 ? kStreamCpu : kStreamGpu;
    return parameters;
  }

 private:
  struct Both {
    Own gpu{kStreamGpu}, cpu{kStreamCpu};
  };
};

// A program of stream.cl and `files`.
Program stream_program(Precision precision, const Parameters& parameters, Files files);

}  // namespace ocltune::blas
