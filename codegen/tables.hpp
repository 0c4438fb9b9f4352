// Rows in the forms that programs read. The same rows always give the same bytes.
#pragma once

#include <string>
#include <vector>

#include "tuner_core/records/row.hpp"

namespace ocltune::codegen {

// Of both the header and the table.
inline constexpr int kFormatVersion = 1;

// ocltune_db.hpp: the rows as constants, and a look-up. There must be at least one row.
std::string database_header(const std::vector<Row>& rows);

// ocltune_db.table, which ocltune::blas reads at run time.
std::string database_table(const std::vector<Row>& rows);

// ocltune_clblast_overrides.hpp, from at least one device row of CLBlast's, each with its override name.
std::string overrides_header(const std::vector<std::pair<std::string, Row>>& rows);

}  // namespace ocltune::codegen
