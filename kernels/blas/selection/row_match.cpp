#include "kernels/blas/selection/row_match.hpp"

#include <algorithm>
#include <tuple>

#include "kernels/blas/families/family.hpp"
#include "kernels/blas/selection/tables.hpp"

namespace ocltune::blas {
namespace {

enum RowLevel { kDeviceRow, kArchitectureRow, kVendorRow, kGenericRow };

std::optional<RowLevel> level_of(const TableRow& row, const DeviceTraits& device) {
  if (row.vendor.empty() && row.device.empty() && (row.type.empty() || row.type == device.type))
    return kGenericRow;
  if (row.type != device.type || row.vendor != device.vendor) return std::nullopt;
  if (row.device.empty() && row.architecture.empty()) return kVendorRow;
  if (row.architecture != device.architecture) return std::nullopt;
  if (row.device.empty()) return kArchitectureRow;
  return row.device == device.name ? std::optional(kDeviceRow) : std::nullopt;
}

bool is_of_same_family(const TableRow& row, const Call& call) {
  return row.precision == call.precision && routine_of(row.kernel).family == routine_of(call.kernel).family;
}

bool has_same_form(const TableRow& row, const Call& call) {
  const std::array transposes = {call.trans_a, call.trans_b};
  for (std::size_t i = 0; i < std::min(row.trans.size(), transposes.size()); ++i) {
    if ((row.trans[i] == 'N') != (transposes.at(i) == Transpose::kNo)) return false;
  }
  return row.layout == call.layout;
}

struct RowMatch {
  const TableRow* row;
  RowLevel level;
  bool is_far = false;  // More than 4x off in some dimension.
  double distance = 1;  // The product of the ratios of the dimensions.

  // Lower is better.
  auto rank(const Call& call) const {
    return std::tuple(row->kernel != call.kernel, is_far, is_far ? distance : 0, level,
                      !has_same_form(*row, call), distance);
  }
};

RowMatch match_of(const TableRow& row, RowLevel level, const Call& call) {
  RowMatch match{&row, level};
  const std::array shape = {call.m, call.n, call.k};
  for (int i = 0; i < routine_of(call.kernel).dimensions; ++i) {
    const auto [low, high] = std::minmax({std::max<std::size_t>(shape.at(i), 1), row.shape.at(i)});
    const double ratio = static_cast<double>(high) / static_cast<double>(low);
    match.distance *= ratio;
    match.is_far = match.is_far || ratio > 4;
  }
  return match;
}

std::string describe(const RowMatch& match, const Call& call) {
  const TableRow& row = *match.row;
  const std::array owners = {"device " + row.device, "architecture " + row.architecture,
                             row.vendor + " " + row.type + "s",
                             "any " + (row.type.empty() ? "device" : row.type)};
  std::string size = std::to_string(row.shape[0]);
  for (int i = 1; i < routine_of(row.kernel).dimensions; ++i) size += "x" + std::to_string(row.shape.at(i));
  return (row.kernel == call.kernel ? "the" : name_of(row.kernel) + "'s") + " row for " +
         owners.at(match.level) + " at " + size + " in " + row.table;
}

// What a row offers this call, if anything.
std::optional<Choice> offer_of(const RowMatch& match, const Call& call, const DeviceTraits& device) {
  const TableRow& row = *match.row;
  const Family& family = family_of(call.kernel);
  if (why_unusable(call, row.parameters, device)) return std::nullopt;
  const Variant& variant = family.variant_of(row.parameters);
  const bool is_own = match.level == kDeviceRow;
  if (!is_own && !variant.is_safe_unmeasured(call.precision, device)) return std::nullopt;
  // A row from elsewhere, or for a far shape, may be a CPU's code for a GPU or a huge tile for a tiny job.
  if ((match.is_far || !is_own) && !family.is_in_space(call, row.parameters, device)) return std::nullopt;
  Parameters parameters = match.is_far ? family.refitted(row.parameters, call, device) : row.parameters;
  if (parameters != row.parameters)
    return Choice{std::move(parameters), describe(match, call) + ", refitted to this shape"};
  const bool verified = is_own && row.kernel == call.kernel && !row.code.empty() &&
                        row.driver == device.driver && row.code == fingerprint_of(row.kernel, variant);
  return Choice{row.parameters, describe(match, call), verified};
}

}  // namespace

bool is_known_to_fail(const Call& call, const Parameters& parameters, const DeviceTraits& device,
                      const TableRows& given) {
  const auto bars = [&](const TableRow& row) {
    return row.has_failed && is_of_same_family(row, call) && level_of(row, device) == kDeviceRow &&
           row.parameters == parameters;
  };
  return std::any_of(given.begin(), given.end(), bars) ||
         std::any_of(shipped_rows().begin(), shipped_rows().end(), bars);
}

std::optional<Choice> best_row(const Call& call, const DeviceTraits& device, const TableRows& given) {
  const Family& family = family_of(call.kernel);
  std::vector<RowMatch> matches;
  for (const TableRows* rows : {&given, &shipped_rows()}) {
    const bool is_shipped = rows != &given;
    if (is_shipped && device.portable_only) break;
    for (const TableRow& row : *rows) {
      if (row.has_failed || !is_of_same_family(row, call)) continue;
      const auto level = level_of(row, device);
      if (!level || family.class_of(row.call()) != family.class_of(call)) continue;
      const RowMatch match = match_of(row, *level, call);
      // Rules of thumb know this device and shape, which beats a shipped row that knows neither.
      if (!is_shipped || !match.is_far || match.level < kVendorRow) matches.push_back(match);
    }
  }
  std::stable_sort(matches.begin(), matches.end(),
                   [&](const RowMatch& a, const RowMatch& b) { return a.rank(call) < b.rank(call); });
  for (const RowMatch& match : matches) {
    auto offer = offer_of(match, call, device);
    if (offer && !is_known_to_fail(call, offer->parameters, device, given) &&
        !is_known_to_fail(call, match.row->parameters, device, given)) {
      return offer;
    }
  }
  return std::nullopt;
}

}  // namespace ocltune::blas
