#pragma once

#include <string>
#include <vector>

#include "db/database.hpp"
#include "db/filter.hpp"
#include "kernels/clblast/settings.hpp"
#include "tuner_core/records/row.hpp"
#include "tuner_core/target.hpp"

namespace ocltune::cli {

// What `exec` applies: one row for each device, family and precision that was verified with the CLBlast of
// this fingerprint. Rows of --upstream stand in where there is no other.
std::vector<Row> verified_clblast_rows(db::Database& database, db::Filter filter,
                                       const std::string& fingerprint);

// The same for one device, and the library and precision of a spec. Throws Error if the library is absent.
kernels::clblast::Settings tuned_clblast_settings(db::Database& database, const Device& device,
                                                  const TargetSpec& spec);

}  // namespace ocltune::cli
