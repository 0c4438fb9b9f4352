// A workload: the calls that a program makes, as a CSV file with a row for each distinct call.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "tuner_core/records/kernel_info.hpp"

namespace ocltune::results {

inline constexpr std::size_t kMaxWorkloadBytes = 128 << 20;
inline constexpr std::size_t kMaxWorkloadRows = 1'000'000;
inline constexpr std::int64_t kMaxWorkloadCalls = 1'000'000'000'000'000;

// What an absent column or an empty cell means.
struct WorkloadDefaults {
  std::string routine;                                       // If empty, a row that has a k is a GEMM.
  std::vector<Precision> precisions = {Precision::kSingle};  // Such a row is taken in each.
  Layout layout = Layout::kColumnMajor;
  std::string trans;                         // If empty, nothing is transposed.
  std::map<std::string, std::string> flags;  // By the names of kCallFlags.
  std::int64_t batch = 1;                    // For the routines that have a batched form.
};

struct WorkloadRow {
  const KernelInfo* kernel = nullptr;  // One of the catalog's built-in kernels.
  Precision precision = Precision::kSingle;
  Problem problem;
  std::int64_t calls = 1;
  std::size_t line = 0;        // Where it first appears.
  std::string implementation;  // The library that ran it; "builtin" unless the row says "clblast".
};

struct Workload {
  // In the file's order, and empty only if there are other routines. Rows that name the same call are one,
  // with their calls added up.
  std::vector<WorkloadRow> rows;
  std::vector<std::string> ignored_columns;
  // The number of calls of each routine that a recording holds and that ocltune lacks in that precision.
  std::map<std::string, std::int64_t> other_routines;
};

// These throw Error, which names the line and the cause.
Workload parse_workload(std::string csv, const Catalog& catalog, const WorkloadDefaults& defaults = {});
Workload read_workload(const std::filesystem::path& path, const Catalog& catalog,
                       const WorkloadDefaults& defaults = {});

}  // namespace ocltune::results
