// The tables in use: the program's own, and the one that the library ships with.
#pragma once

#include <cstdint>
#include <memory>

#include "kernels/blas/selection/table_rows.hpp"

namespace ocltune::blas {

// What use_table gave last, or else the table at default_table_path().
std::shared_ptr<const TableRows> given_rows();
const TableRows& shipped_rows();

// Changes whenever given_rows() does, so that remembered choices lapse.
std::uint64_t table_generation();

}  // namespace ocltune::blas
