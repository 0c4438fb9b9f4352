#pragma once

#include <vector>

#include "results/export_rows.hpp"

namespace ocltune::results {

// Works out the files that put `rows` into CLBlast's src/database/kernels, and adds them and the counts to
// `result`. Missing files are made; in the others, whatever `rows` do not concern stays byte for byte.
void update_checkout(const Catalog& catalog, const std::vector<Row>& rows, const RowRequest& request,
                     RowExport& result);

}  // namespace ocltune::results
