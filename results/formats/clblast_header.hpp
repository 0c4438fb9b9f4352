// The generated headers in CLBlast's src/database/kernels, from 1.1.0 on.
#pragma once

#include <string_view>

#include "codegen/clblast_entry.hpp"
#include "results/reading.hpp"

namespace ocltune::results {

// Whether the text defines a DatabaseEntry, rather than declaring or using one.
bool defines_clblast_entry(std::string_view text);

// Throws Error naming the line.
codegen::ClblastEntry parse_clblast_entry(std::string_view text, const Limits& limits = {});

// Passes on each device's row as parameters without a time. Default rows belong to no device and are left
// out.
void read_clblast_header(std::string_view text, const ReadContext& context);

}  // namespace ocltune::results
