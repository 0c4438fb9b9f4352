#include "kernels/blas/recording/recorded_call.hpp"

#include "kernels/blas/core/elements.hpp"
#include "kernels/blas/core/routine.hpp"
#include "kernels/blas/recording/recorder.hpp"

namespace ocltune::blas {

void record(const Call& call) {
  const Routine& routine = routine_of(call.kernel);
  const int dimensions = routine.dimensions;
  if (call.m == 0 || (dimensions > 1 && call.n == 0) || (dimensions > 2 && call.k == 0)) return;
  const auto letter = [](Flag flag, Transpose trans) {
    return flag == Flag::kTransposition ? std::string_view("NTC").substr(static_cast<std::size_t>(trans), 1)
                                        : "";
  };
  const ElementFacts element = facts_of(call.precision);
  RecordedCall row{.implementation = "builtin",
                   .routine = routine.name.substr(routine.name.starts_with('x') ? 1 : 0),
                   .precision = element.code,
                   .trans_a = letter(routine.trans_a, call.trans_a),
                   .trans_b = letter(routine.trans_b, call.trans_b),
                   // BLAS calls a vector's length n.
                   .m = dimensions > 1 ? call.m : 0,
                   .n = dimensions > 1 ? call.n : call.m,
                   .k = dimensions > 2 ? call.k : 0};
  if (dimensions > 1) row.layout = call.layout == Layout::kRowMajor ? "row" : "col";
  if (routine.output == Output::kScaledByBeta) row.beta = beta_class(call.beta);
  const Extents extents = routine.extents(call);
  const std::array operands = {&call.a, &call.b, &call.c};
  for (std::size_t i = 0; i < operands.size(); ++i) {
    if (extents.at(i).kind == Extent::kAbsent) continue;
    const auto ld = static_cast<std::size_t>(extents.at(i).is_matrix() ? operands.at(i)->stride : 0);
    row.misalignment |= (operands.at(i)->offset | ld) * element.stored_bytes;
  }
  record(row);
}

}  // namespace ocltune::blas
