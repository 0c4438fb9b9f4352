#include "kernels/blas/selection/row_match.hpp"

#include <algorithm>
#include <tuple>

#include "kernels/blas/families/family.hpp"
#include "kernels/blas/selection/tables.hpp"

namespace ocltune::blas {
namespace {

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

// Empty if the row was tuned on something small, and so says nothing of a call that is much larger.
std::optional<RowMatch> with_distance(RowMatch match, const Call& call) {
  const int dimensions =
      std::min(routine_of(call.kernel).dimensions, routine_of(match.row->kernel).dimensions);
  const Signature& signature = signature_of(call.kernel);
  const std::size_t large = dimensions == 1 && !signature.has(ArgumentInfo::kLayout) ? 1 << 20 : 1024;
  if (signature.is_batched()) {
    const auto [fewer, more] = std::minmax({std::max<std::size_t>(call.batch, 1), match.row->batch});
    match.distance = static_cast<double>(more) / static_cast<double>(fewer);
  }
  const std::array shape = {call.m, call.n, call.k};
  for (int i = 0; i < dimensions; ++i) {
    const std::size_t tuned = match.row->shape.at(i);
    const auto [low, high] = std::minmax({std::max<std::size_t>(shape.at(i), 1), tuned});
    if (tuned < large && high > 4 * tuned) return std::nullopt;
    match.distance *= static_cast<double>(high) / static_cast<double>(low);
    match.is_far = match.is_far || high > 4 * low;
  }
  return match;
}

bool can_run(const RowMatch& match, const Call& call, const DeviceTraits& device) {
  const Parameters& parameters = match.row->parameters;
  return !why_unusable(call, parameters, device) &&
         (match.level == kDeviceRow ||
          family_of(call.kernel).variant_of(parameters).is_safe_unmeasured(call.precision, device));
}

// The rows, of winners or of members, that stand for this device.
std::vector<RowMatch> rows_for_device(const Call& call, const DeviceTraits& device, const TableRows& given,
                                      bool members) {
  std::vector<RowMatch> matches;
  for (const TableRows* rows : {&given, &shipped_rows()}) {
    const bool is_shipped = rows != &given;
    if (is_shipped && device.portable_only) break;
    for (const TableRow& row : *rows) {
      if (row.has_failed || row.costs.has_value() != members || !is_of_same_family(row, call)) continue;
      if (const auto level = level_of(row, device))
        matches.push_back({&row, *level, is_shipped, has_same_form(row, call)});
    }
  }
  return matches;
}

}  // namespace

bool is_known_to_fail(const Call& call, const Parameters& parameters, const DeviceTraits& device,
                      const TableRows& given) {
  const Family& family = family_of(call.kernel);
  const auto bars = [&](const TableRow& row) {
    return row.has_failed && is_of_same_family(row, call) && level_of(row, device) == kDeviceRow &&
           family.program_parameters(row.parameters) == family.program_parameters(parameters);
  };
  return std::any_of(given.begin(), given.end(), bars) ||
         std::any_of(shipped_rows().begin(), shipped_rows().end(), bars);
}

std::vector<RowMatch> matching_rows(const Call& call, const DeviceTraits& device, const TableRows& given) {
  const Family& family = family_of(call.kernel);
  std::vector<RowMatch> matches;
  for (const RowMatch& candidate : rows_for_device(call, device, given, false)) {
    const auto match = with_distance(candidate, call);
    if (!match || family.class_of(match->row->call()) != family.class_of(call) ||
        !can_run(*match, call, device))
      continue;
    // Rules of thumb know this device and shape, which beats a shipped row that knows neither.
    if (!match->is_shipped || !match->is_far || match->level < kVendorRow) matches.push_back(*match);
  }
  // A winner that was measured here goes before a nearer row that was only imported.
  const auto rank = [&](const RowMatch& match) {
    return std::tuple(match.row->kernel != call.kernel, match.is_far, match.is_far ? match.distance : 0,
                      match.level, !match.is_exact() && !match.is_own_winner(), !match.has_same_form,
                      match.distance);
  };
  std::stable_sort(matches.begin(), matches.end(),
                   [&](const RowMatch& a, const RowMatch& b) { return rank(a) < rank(b); });
  return matches;
}

std::vector<RowMatch> matching_set(const Call& call, const DeviceTraits& device, const TableRows& given) {
  std::vector<RowMatch> members = rows_for_device(call, device, given, true);
  // Another architecture's costs say nothing.
  std::erase_if(members, [](const RowMatch& match) { return match.level > kArchitectureRow; });
  const auto source = [](const RowMatch& match) { return std::pair(match.level, match.is_shipped); };
  // What is left of a set without one of its members may suit no call well.
  for (const RowMatch& member : std::vector(members)) {
    if (!can_run(member, call, device))
      std::erase_if(members, [&](const RowMatch& other) { return source(other) == source(member); });
  }
  if (members.empty()) return members;
  const auto best = source(*std::min_element(
      members.begin(), members.end(), [&](const auto& a, const auto& b) { return source(a) < source(b); }));
  std::erase_if(members, [&](const RowMatch& match) { return source(match) != best; });
  return members;
}

std::string describe(const RowMatch& match, const Call& call) {
  const TableRow& row = *match.row;
  const std::array owners = {"device " + row.device, "architecture " + row.architecture,
                             row.vendor + " " + row.type + "s",
                             "any " + (row.type.empty() ? "device" : row.type)};
  if (row.costs) return "the set for " + owners.at(match.level) + " in " + row.table;
  std::string size = std::to_string(row.shape[0]);
  for (int i = 1; i < routine_of(row.kernel).dimensions; ++i) size += "x" + std::to_string(row.shape.at(i));
  return (row.kernel == call.kernel ? "the" : name_of(row.kernel) + "'s") + " row for " +
         owners.at(match.level) + " at " + size + " in " + row.table;
}

bool is_verified(const RowMatch& match, const Call& call, const DeviceTraits& device) {
  const TableRow& row = *match.row;
  return match.is_own_winner() && row.kernel == call.kernel && row.driver == device.driver &&
         row.code == fingerprint_of(row.kernel, family_of(row.kernel).variant_of(row.parameters));
}

}  // namespace ocltune::blas
