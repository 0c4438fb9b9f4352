#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "kernels/blas/core/extent.hpp"
#include "kernels/blas/core/job.hpp"
#include "kernels/blas/core/signature.hpp"

namespace ocltune::blas {

class Family;
class PlanBuilder;

// What a call's trans_a or trans_b may say. The last two allow only one kind of transpose of complex
// elements.
enum class Flag { kUnused, kConjugation, kTransposition, kPlainTransposition, kConjugateTransposition };

// What becomes of the output's earlier content.
enum class Output { kOverwritten, kAddedTo, kScaledByBeta, kScaledByAlpha, kTransformed, kSolved };

// An operand of a small call, on the host, with the elements that are not stored filled in.
struct HostMatrix {
  std::size_t rows = 0, columns = 0;
  std::vector<std::complex<float>> elements;  // Column by column.

  // Element (i, j) of op(this); 0 beyond the edges.
  std::complex<double> operator()(std::size_t i, std::size_t j = 0, Transpose op = Transpose::kNo) const {
    if (op != Transpose::kNo) std::swap(i, j);
    const std::complex<float> element = i < rows && j < columns ? elements[j * rows + i] : 0;
    return op == Transpose::kConjugate ? std::conj(element) : element;
  }
};

// What a routine works its known answer out from. `c` is the output's earlier content.
struct HostOperands {
  HostMatrix a, b, c;
};

// All that the library, the tuner and the tests know of a routine. docs/extending.md adds one, step by step.
struct Routine {
  std::string_view name;  // In tables and the database.
  const Family& (*family)();
  int dimensions;  // How many of m, n and k it has.
  Extents (*extents)(const Call&);
  Flag trans_a = Flag::kUnused, trans_b = Flag::kUnused;
  bool has_padding = false;
  Output output = Output::kOverwritten;
  // For each product, on real and on complex elements.
  std::array<int, 2> flops = {0, 0};
  // How many products one call, or one member of a batch, has. By default one for each combination of
  // indices.
  double (*products)(const Call&) = nullptr;
  // What is wrong with arguments whose sizes are in range, or null.
  const char* (*objection)(const Call&) = nullptr;
  // OpenCL C that its family's kernel needs from it, and a .cl file that the family does not list.
  std::string_view code, file;
  bool calls_others = false;  // Its plan calls routines that get parameters of their own.

  // Adds the launches of a checked job.
  void (*plan)(PlanBuilder&, const Job&, const Parameters&);
  // Element (i, j) of the output, for the test at first use. Null if no parameter bears on the routine.
  std::complex<double> (*known_answer)(const Call&, const HostOperands&, std::size_t i, std::size_t j);
  // False if the answer is rounded even on small integers.
  bool is_exact = true;

  // Without the x that stands for a precision's letter. The vector copy keeps it, since "copy" copies a
  // matrix.
  std::string_view blas_name() const { return name.substr(name.starts_with('x') && name != "xcopy" ? 1 : 0); }
  // How many letters a problem's `trans` has.
  int transposable_operands() const {
    return (trans_a >= Flag::kTransposition ? 1 : 0) + (trans_b >= Flag::kTransposition ? 1 : 0);
  }
};

// Throws Error for a value that is no Kernel.
const Routine& routine_of(Kernel kernel);
inline std::string name_of(Kernel kernel) { return std::string(routine_of(kernel).name); }

}  // namespace ocltune::blas
