#include "cli/clblast/tuned_rows.hpp"

#include <set>
#include <tuple>

#include "db/rows.hpp"
#include "kernels/clblast/library.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::cli {

std::vector<Row> verified_clblast_rows(db::Database& database, db::Filter filter,
                                       const std::string& fingerprint) {
  filter.library = kernels::clblast::kLibrary;
  std::vector<Row> rows;
  std::set<std::tuple<DeviceIdentity, std::string, Precision>> covered;
  for (const std::string& wanted : {fingerprint, fingerprint + std::string(kUpstreamSuffix)}) {
    for (Row& row :
         db::sizeless_rows(database, filter, {.verified_only = true, .fingerprint = wanted}).rows) {
      if (row.level == Level::kDevice && covered.emplace(row.device, row.kernel, row.precision).second) {
        rows.push_back(std::move(row));
      }
    }
  }
  return rows;
}

kernels::clblast::Settings tuned_clblast_settings(db::Database& database, const Device& device,
                                                  const TargetSpec& spec) {
  kernels::clblast::Settings settings;
  for (const Row& row :
       verified_clblast_rows(database, {.precision = spec.precision, .device = device.identity},
                             kernels::clblast::Library::of(spec).fingerprint())) {
    settings[row.kernel] = row.configuration;
  }
  return settings;
}

}  // namespace ocltune::cli
