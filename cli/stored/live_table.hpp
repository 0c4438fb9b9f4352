#pragma once

#include "cli/command.hpp"

namespace ocltune::cli {

// Rewrites the table beside the database, which ocltune::blas finds by itself: the rows of our kernels that
// were verified here, and those that failed. It warns in place of throwing, since the database is whole.
void update_live_table(const Arguments& arguments);

}  // namespace ocltune::cli
