// Rows in the forms that programs read. The same rows always give the same bytes.
#pragma once

#include <string>
#include <vector>

#include "tuner_core/records/kernel_info.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::codegen {

// Of both the header and the table.
inline constexpr int kFormatVersion = 2;

// ocltune_db.hpp: the rows as constants, and a look-up. At least one row must not be a failed one.
// The catalog says which class each layout and transposes make.
std::string database_header(const std::vector<Row>& rows, const Catalog& catalog);

// ocltune_db.table, which ocltune::blas reads at run time. Failed rows come last.
std::string database_table(const std::vector<Row>& rows);

// ocltune_clblast_overrides.hpp, from at least one device row of CLBlast's, each with its override name.
std::string overrides_header(const std::vector<std::pair<std::string, Row>>& rows);

}  // namespace ocltune::codegen
