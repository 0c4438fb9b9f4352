#include "kernels/blas/selection/look_up.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <tuple>
#include <utility>

#include "kernels/blas/families/stream.hpp"

namespace ocltune::blas {
namespace {

constexpr std::uintmax_t kMaxTableBytes = 256 << 20;

enum Level { kDevice, kArchitecture, kVendor, kGeneric };

std::mutex rows_mutex;
std::vector<Row> given_rows;
std::atomic<std::uint64_t> generation;

const std::vector<Row>& shipped_rows() {
  static const std::vector<Row> kRows = parse_table(embedded_file("shipped.table"), "the shipped table");
  return kRows;
}

void use_rows(std::vector<Row> rows) {
  const std::lock_guard lock(rows_mutex);
  given_rows = std::move(rows);
  ++generation;
}

std::optional<Level> level_of(const Row& row, const DeviceTraits& device) {
  if (row.vendor.empty() && (row.type.empty() || row.type == device.type)) return kGeneric;
  if (row.type != device.type || row.vendor != device.vendor) return std::nullopt;
  if (row.device.empty() && row.architecture.empty()) return kVendor;
  if (row.architecture != device.architecture) return std::nullopt;
  if (row.device.empty()) return kArchitecture;
  return row.device == device.name ? std::optional(kDevice) : std::nullopt;
}

bool has_same_form(const Row& row, const Call& call) {
  const std::array transposes = {call.trans_a, call.trans_b};
  for (std::size_t i = 0; i < std::min(row.trans.size(), transposes.size()); ++i) {
    if ((row.trans[i] == 'N') != (transposes.at(i) == Transpose::kNo)) return false;
  }
  return row.layout == call.layout;
}

// A GEMV that sums along its matrix's lines is another job than one that sums across them, and the best
// parameters for one can be 28 times slower for the other.
bool does_same_job(const Row& row, const Call& call) {
  if (row.kernel != call.kernel || row.precision != call.precision) return false;
  const Call tuned{.layout = row.layout, .trans_a = row.trans == "N" ? Transpose::kNo : Transpose::kYes};
  return call.kernel != Kernel::kGemv || sums_along_lines(tuned) == sums_along_lines(call);
}

// Lower is better. Rows within 4x in every dimension go by level; failing those, the nearest shape wins.
auto rank_of(const Row& row, Level level, const Call& call) {
  const std::array shape = {call.m, call.n, call.k};
  const bool is_gemm = call.kernel == Kernel::kGemm || call.kernel == Kernel::kGemmDirect;
  const bool is_vector = call.kernel == Kernel::kAxpy || call.kernel == Kernel::kDot;
  double distance = 1;
  bool far = false;
  for (int i = 0; i < (is_gemm ? 3 : is_vector ? 1 : 2); ++i) {
    const auto [low, high] = std::minmax({std::max<std::size_t>(shape.at(i), 1), row.shape.at(i)});
    const double ratio = static_cast<double>(high) / static_cast<double>(low);
    distance *= ratio;
    far = far || ratio > 4;
  }
  return std::tuple(far, far ? distance : 0, level, !has_same_form(row, call), distance);
}

std::string describe(const Row& row, Level level) {
  const std::array owners = {"device " + row.device, "architecture " + row.architecture,
                             row.vendor + " " + row.type + "s",
                             "any " + (row.type.empty() ? "device" : row.type)};
  return "the row for " + owners.at(level) + " at " + std::to_string(row.shape[0]) + "x" +
         std::to_string(row.shape[1]) + "x" + std::to_string(row.shape[2]) + " in " + row.table;
}

using Rank = decltype(rank_of({}, kDevice, {}));

// What a row offers this call, if anything.
std::optional<Choice> offer_of(const Row& row, Level level, bool far, const Call& call,
                               const DeviceTraits& device) {
  if (why_unusable(call, row.parameters, device)) return std::nullopt;
  // A row from elsewhere, or for a far shape, may be a CPU's code for a GPU or a huge tile for a tiny job.
  if ((far || level != kDevice) && !is_worth_trying(call, row.parameters, device)) return std::nullopt;
  Parameters parameters =
      far ? family_of(call.kernel).space.refitted(row.parameters, call, device) : row.parameters;
  if (parameters != row.parameters)
    return Choice{std::move(parameters), describe(row, level) + ", refitted to this shape"};
  return Choice{row.parameters, describe(row, level), row.verified && level == kDevice};
}

struct Best {
  std::optional<Choice> choice;
  Rank rank;
};

Best best_row(const Call& call, const DeviceTraits& device) {
  const std::lock_guard lock(rows_mutex);
  Best best;
  for (const auto* rows : {&std::as_const(given_rows), &shipped_rows()}) {
    for (const Row& row : *rows) {
      if (!does_same_job(row, call)) continue;
      const auto level = level_of(row, device);
      if (!level) continue;
      const Rank rank = rank_of(row, *level, call);
      const bool far = std::get<0>(rank);
      if (best.choice && rank >= best.rank) continue;
      // Rules of thumb know this device and shape, which beats a shipped row that knows neither.
      if (far && *level >= kVendor && rows != &given_rows) continue;
      if (auto choice = offer_of(row, *level, far, call, device)) best = {std::move(choice), rank};
    }
  }
  return best;
}

}  // namespace

void use_table(std::string_view text) { use_rows(parse_table(text, "the program's table")); }
void use_shipped_table() { use_rows({}); }

void use_table_file(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw Error(kInvalidTable, "cannot read " + path + ": " + error.message());
  if (size > kMaxTableBytes) throw Error(kInvalidTable, path + " is above the limit of 256 MiB for a table");
  std::string text(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(text.data(), static_cast<std::streamsize>(size))) {
    throw Error(kInvalidTable, "cannot read " + path);
  }
  use_rows(parse_table(text, path));
}

std::uint64_t table_generation() { return generation; }

std::optional<Choice> look_up(const Call& call, const DeviceTraits& device) {
  return best_row(call, device).choice;
}

std::optional<Parameters> parameters_from(const Row& row, const Call& call, const DeviceTraits& device) {
  const Level level = level_of(row, device).value_or(kGeneric);
  const Rank rank = rank_of(row, level, call);
  const auto offer = offer_of(row, level, std::get<0>(rank), call, device);
  const Best rival = best_row(call, device);
  if (!offer || (rival.choice && rival.rank < rank)) return std::nullopt;
  return offer->parameters;
}

Parameters parameters_in_force(const Call& call, const DeviceTraits& device) {
  auto choice = look_up(call, device);
  return choice ? std::move(choice->parameters) : default_parameters(call, device);
}

}  // namespace ocltune::blas
