#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "kernels/reference/case.hpp"
#include "kernels/reference/data.hpp"
#include "tuner_core/opencl/session.hpp"

namespace ocltune::kernels {

// Makes and checks data on the device, so that only a few bytes for each line cross the bus.
class Inspector {
 public:
  // Compiles its kernels, without using the device.
  Inspector(const Session& session, Precision precision);
  ~Inspector();

  // Does not wait.
  void fill(cl_mem buffer, const Region& region, const Source& source);

  struct Comparison {
    cl_mem buffer = nullptr;
    Region region;
    Source source;
  };
  // The output's region is empty if no checksums are wanted.
  struct Request {
    std::vector<Comparison> comparisons;
    cl_mem output = nullptr;
    Region output_region;
    std::uint32_t weight_seed = 1;
  };
  struct Report {
    // For each comparison, the first element that differs, counted from the start of its buffer.
    std::vector<std::optional<std::size_t>> changed;
    std::vector<std::uint32_t> checksums;
    std::optional<std::size_t> first_inexact_line;
  };
  // Waits.
  Report inspect(const Request& request);

 private:
  struct Kernels;
  std::unique_ptr<Kernels> kernels_;
};

}  // namespace ocltune::kernels
