#include "kernels/harness/inspector.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "kernels/harness/program.hpp"
#include "tuner_core/opencl/status.hpp"
#include "tuner_core/records/measurement.hpp"
#include "tuner_core/verify/guarded_buffer.hpp"

namespace ocltune::kernels {
namespace {

// More would gain nothing, and PoCL compiles a kernel again for grids of 65536 and up.
constexpr std::size_t kMaxGroups = 32768;
constexpr std::size_t kPiece = 8192;
constexpr cl_uint kUntouched = ~0U;

cl_uint4 argument_for(const Source& source) {
  return {{source.kind, source.seed, source.shift, source.keep}};
}

}  // namespace

struct Inspector::Kernels {
  Kernels(const Session& session, Precision precision)
      : parts(parts_of(precision)),
        lanes(lanes_for(session.device)),
        program(session, "data.cl",
                fmt::format("-DSCALAR_BYTES={} -DEXACT_LIMIT={} -DLANES={} -DPIECE={}",
                            scalar_bytes(precision), exact_limit(precision), lanes, kPiece)),
        report(session, GuardedBuffer::kPoison, false) {}

  std::size_t parts_in(const Region& region) const { return region.is_real ? 1 : parts; }

  // Returns the number of pieces.
  template <typename... Rest>
  cl_uint launch(const char* name, cl_mem buffer, const Region& region, const Rest&... rest) {
    if (region.empty()) return 0;
    const cl_ulong length = region.length * parts_in(region);
    const auto cuts = static_cast<cl_uint>((length + kPiece - 1) / kPiece);
    const auto pieces = static_cast<cl_uint>(cuts * region.lines);
    program.launch(name, std::min<std::size_t>(pieces, kMaxGroups), lanes, buffer,
                   cl_ulong{region.offset * parts_in(region)}, length,
                   cl_ulong{region.stride * parts_in(region)}, cuts, pieces, rest...);
    return pieces;
  }

  std::size_t parts;
  std::size_t lanes;
  Program program;
  GuardedBuffer report;
};

Inspector::Inspector(const Session& session, Precision precision)
    : kernels_(std::make_unique<Kernels>(session, precision)) {}

Inspector::~Inspector() = default;

void Inspector::fill(cl_mem buffer, const Region& region, const Source& source) {
  kernels_->launch("fill", buffer, region, argument_for(source));
}

Inspector::Report Inspector::inspect(const Request& request) {
  const auto output_slot = static_cast<cl_uint>(2 * request.comparisons.size());
  const cl_uint sums = output_slot + 2;
  std::vector<cl_uint> words(sums + request.output_region.lines, kUntouched);
  const std::size_t bytes = words.size() * sizeof(cl_uint);
  GuardedBuffer& buffer = kernels_->report;
  if (buffer.size() < bytes) buffer.resize(std::max<std::size_t>(bytes, 65536));
  buffer.write(0, bytes, words.data());

  std::vector<cl_uint> pieces;
  for (const Comparison& comparison : request.comparisons) {
    const auto slot = static_cast<cl_uint>(2 * pieces.size());
    pieces.push_back(kernels_->launch("compare", comparison.buffer, comparison.region,
                                      argument_for(comparison.source), buffer.get(), slot));
  }
  pieces.push_back(kernels_->launch("checksum", request.output, request.output_region, request.weight_seed,
                                    buffer.get(), output_slot, sums));
  buffer.read(0, bytes, words.data());

  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (words[2 * i] - kUntouched != pieces[i]) {
      throw CandidateFailure(Outcome::kLaunchFailed,
                             "the device did not finish the kernels that check a result");
    }
  }
  Report report;
  for (const Comparison& comparison : request.comparisons) {
    const Region& region = comparison.region;
    const cl_uint position = words[2 * report.changed.size() + 1];
    auto& changed = report.changed.emplace_back();
    if (position == kUntouched) continue;
    const std::size_t element = position / kernels_->parts_in(region);
    changed = region.offset + element / region.length * region.stride + element % region.length;
  }
  if (words[output_slot + 1] != kUntouched) report.first_inexact_line = words[output_slot + 1];
  report.checksums.assign(words.begin() + sums, words.end());
  for (std::uint32_t& sum : report.checksums) sum -= kUntouched;
  return report;
}

}  // namespace ocltune::kernels
