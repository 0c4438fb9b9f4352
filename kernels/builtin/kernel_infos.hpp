// The built-in kernels in the tuner's terms.
#pragma once

#include <optional>

#include "kernels/blas/families/family.hpp"
#include "kernels/blas/selection/table_rows.hpp"
#include "tuner_core/records/kernel_info.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::kernels::builtin {

inline constexpr const char* kLibrary = "builtin";

KernelInfo kernel_info(blas::Kernel kernel);
void add_kernels(Catalog& catalog);
// Throws Error for a name that is not a built-in kernel's.
blas::Kernel kernel_named(std::string_view name);

blas::DeviceTraits traits_of(const Device& device);
Configuration to_configuration(const blas::Parameters& parameters);
// Empty unless every value is an integer that fits.
std::optional<blas::Parameters> to_parameters(const Configuration& configuration);

CostConstants to_constants(const blas::Costs& costs);
blas::Costs to_costs(const CostConstants& constants);
// Stored rows as the library would read them from an exported table.
blas::TableRows to_table_rows(const std::vector<Row>& rows);

}  // namespace ocltune::kernels::builtin
