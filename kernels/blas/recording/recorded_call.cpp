#include "kernels/blas/recording/recorded_call.hpp"

#include <algorithm>

#include "kernels/blas/core/elements.hpp"
#include "kernels/blas/core/routine.hpp"
#include "kernels/blas/recording/recorder.hpp"

namespace ocltune::blas {
namespace {

void note_size(const Call& call, const ArgumentInfo& argument, int dimensions, RecordedCall& row) {
  const std::size_t size = call.*kSizeMembers.at(argument.index);
  if (kSizeMembers.at(argument.index) == &Call::batch) row.batch = size;
  // A band is recorded by its mean width on one side.
  if (argument.name == "ku") row.k = std::max<std::size_t>((call.k + size + 1) / 2, 1);
  if (argument.index >= static_cast<std::size_t>(dimensions)) return;
  const char column = recorded_size_names(call.kernel).at(argument.index);
  (column == 'm' ? row.m : (column == 'n' ? row.n : row.k)) = std::max<std::size_t>(size, 1);
}

void note_argument(const Call& call, const Routine& routine, const ArgumentInfo& argument,
                   RecordedCall& row) {
  switch (argument.kind) {
    case ArgumentInfo::kLayout:
      row.layout = call.layout == Layout::kRowMajor ? "row" : "col";
      break;
    case ArgumentInfo::kSide:
      row.side = call.side == Side::kLeft ? "left" : "right";
      break;
    case ArgumentInfo::kUplo:
      row.uplo = call.uplo == Triangle::kLower ? "lower" : "upper";
      break;
    case ArgumentInfo::kDiag:
      row.diag = call.diag == Diagonal::kUnit ? "unit" : "non-unit";
      break;
    case ArgumentInfo::kTranspose:
      if (routine.transposable_operands() == 0) break;
      (argument.index == 0 ? row.trans_a : row.trans_b) = std::string_view("NTC").substr(
          static_cast<std::size_t>(call.*kTransposeMembers.at(argument.index)), 1);
      break;
    case ArgumentInfo::kSize:
      note_size(call, argument, routine.dimensions, row);
      break;
    case ArgumentInfo::kItems:
      row.batch = call.batch;
      break;
    default:
      break;
  }
  if (!argument.is_operand()) return;
  const Operand& operand = call.*kOperandMembers.at(argument.index);
  const bool has_ld = argument.kind == ArgumentInfo::kMatrix || argument.kind == ArgumentInfo::kStridedMatrix;
  row.misalignment |= (operand.offset | (has_ld ? static_cast<std::size_t>(operand.stride) : 0)) *
                      facts_of(call.precision).stored_bytes;
}

}  // namespace

std::string_view recorded_size_names(Kernel kernel) {
  const ArgumentInfo* first = signature_of(kernel).find(ArgumentInfo::kSize, 0);
  if (first == nullptr) return "";
  return std::string_view(first->name == "n" ? "nk" : "mnk").substr(0, routine_of(kernel).dimensions);
}

void record(const Call& call) {
  const Routine& routine = routine_of(call.kernel);
  // A band may have no diagonal beside the main one. Any other size of 0 leaves nothing to tune.
  const Extents extents = routine.extents(call);
  const auto is_empty = [](const Extent& extent) {
    return extent.kind != Extent::kAbsent && (extent.rows == 0 || extent.columns == 0);
  };
  if (call.batch == 0 || std::any_of(extents.begin(), extents.end(), is_empty)) return;
  RecordedCall row{.implementation = "builtin",
                   .routine = routine.blas_name(),
                   .precision = facts_of(call.precision).code};
  if (routine.output == Output::kScaledByBeta) row.beta = beta_class(call.beta);
  for (const ArgumentInfo& argument : signature_of(call.kernel).arguments)
    note_argument(call, routine, argument, row);
  record(row);
}

}  // namespace ocltune::blas
