#include "kernels/reference/plain/case_data.hpp"

#include <cmath>

namespace ocltune::kernels {

CaseData::CaseData(const Case& test)
    : test_(test),
      extents_(blas::routine_of(test.call.kernel).extents(test.call)),
      solves_(blas::routine_of(test.call.kernel).output == blas::Output::kSolved),
      is_complex_(parts_of(test.call.precision) == 2) {
  test_.call = with_items(test.call);
  // The reference BLAS leaves y alone if the matrix is empty.
  if (call().kernel == blas::Kernel::kGbmv && call().m * call().n == 0) test_.call.beta = 1;
  choose_sources();
}

// Integers up to 4 if the longest sum leaves room for them, else 1 and -1, and then with zeros among them.
void CaseData::choose_sources() {
  constexpr double kForScalarsAndParts = 16;
  const Extent& output = extents_[kC];
  const double outputs = std::max(1.0, output.stored_elements() * static_cast<double>(members_of(call())));
  const double terms = std::max(1.0, 2 * products_in(call()) / outputs);
  const double room = exact_limit(call().precision) / kForScalarsAndParts / terms;
  for (const Role role : kAllRoles) {
    sources_.at(role) = {test_.real_valued ? Source::kReal : Source::kInteger,
                         draw(8 * test_.seed + static_cast<std::uint32_t>(role), 1) | 1U,
                         room >= 64 ? 29U : 31U};
  }
  if (room < 1) sources_[kA].keep = static_cast<std::uint32_t>(Source::kKeepAll * room);
}

Number CaseData::drawn(Role role, std::size_t member, std::size_t i, std::size_t j) const {
  const Extent& shape = extents_[role];
  // A batch may share an input.
  if (member > 0 && offset_of(call(), role, member) == offset_of(call(), role, 0)) member = 0;
  const auto position = static_cast<std::uint32_t>(2 * ((member * shape.columns + j) * shape.rows + i));
  const auto part = [&](std::uint32_t at) -> double {
    return test_.real_valued ? real_at(sources_[role], call().precision, at) : integer_at(sources_[role], at);
  };
  return {part(position), is_complex_ && shape.kind != Extent::kRealScalar ? part(position + 1) : 0};
}

// A sparse triangle is D + N. Rows fall into two classes, and N leads only from one to the other, so N D N is
// 0.
Number CaseData::of_triangle(std::size_t i, std::size_t j) const {
  const auto bits_of = [&](std::size_t row) {
    return draw(static_cast<std::uint32_t>(row), sources_[kB].seed);
  };
  if (i != j) {
    if (test_.triangle == Case::kNearIdentity)
      return drawn(kA, 0, i, j) / (16.0 * static_cast<double>(extents_[kA].rows));
    return test_.triangle == Case::kDense || bits_of(i) % 2 > bits_of(j) % 2 ? drawn(kA, 0, i, j) : 0;
  }
  const std::uint32_t bits = bits_of(i) / 2;
  Number element = bits % 2 == 0 ? 1 : -1;
  if (test_.triangle == Case::kNearIdentity) return element;
  if (test_.real_valued)
    return element * (std::abs(drawn(kA, 0, i, i).real()) < 0.5 ? 1.5 : 0.75) +
           Number(0, is_complex_ ? 0.5 : 0);
  if (call().precision != Precision::kHalf) element *= std::array{0.5, 1.0, 2.0}.at(bits / 2 % 3);
  return is_complex_ && bits / 8 % 2 == 0 ? element * Number(0, 1) : element;
}

// Small integers, among which each kind of extreme stands once, or in a winner's checks twice.
Number CaseData::of_searched_vector(std::size_t i) const {
  constexpr std::array kExtremes = {200.0, -100.0, 0.25, 200.0, -100.0, -0.25};
  for (std::uint32_t extreme = 0; extreme < (test_.seed > 1 ? 6 : 3); ++extreme) {
    if (draw(extreme, sources_[kB].seed) % extents_[kA].rows == i) return kExtremes.at(extreme);
  }
  const Number element = drawn(kA, 0, i, 0);
  return element == 0.0 ? 1 : element;
}

// The seed chooses among the cases that these routines tell apart.
Number CaseData::of_rotation(Role role, std::size_t i) const {
  const Number element = drawn(role, 0, i, 0);
  const std::uint32_t turn = test_.seed;
  if (call().kernel == blas::Kernel::kRotm) {
    // A quarter turn can be timed without end.
    if (turn <= 1) return std::array{-1, 0, -1, 1, 0}.at(i);
    return i == 0 ? static_cast<double>(turn % 4) - 2 : element;
  }
  if (turn > 1 && turn % 11 == role) return 0;
  const double wide = call().precision == Precision::kHalf ? 0x1p4 : 0x1p14;
  if (call().kernel == blas::Kernel::kRotg || role > kB) return element;
  // ROTMG's weights are mostly positive, and now and then need rescaling.
  const double scale = turn % 5 == 3 ? wide * wide : (turn % 5 == 4 ? 1 / (wide * wide) : 1);
  return std::abs(element) * (role == kB && turn % 7 == 6 ? -scale : scale);
}

Number CaseData::right_hand_side(std::size_t i, std::size_t j) const {
  const bool on_left = call().side == blas::Side::kLeft;
  Number sum;
  for (std::size_t p = 0; p < extents_[kA].rows; ++p)
    sum += on_left ? at(kA, 0, i, p, call().trans_a) * solution(p, j)
                   : solution(i, p) * at(kA, 0, p, j, call().trans_a);
  return sum;
}

Number CaseData::stored(Role role, std::size_t member, std::size_t i, std::size_t j) const {
  const Extent& shape = extents_[role];
  if (shape.structure == Extent::kTriangular && (solves_ || test_.triangle == Case::kNearIdentity))
    return of_triangle(i, j);
  if (role == kC && solves_ && test_.triangle == Case::kDense) return right_hand_side(i, j);
  if (role == kA && extents_[kC].kind == Extent::kIndex) return of_searched_vector(i);
  if (extents_[kA].kind == Extent::kScalar || (role == kB && call().kernel == blas::Kernel::kRotm))
    return of_rotation(role, i);
  const Number element = drawn(role, member, i, j);
  return shape.structure == Extent::kHermitian && i == j ? element.real() : element;
}

Number CaseData::at(Role role, std::size_t member, std::size_t i, std::size_t j) const {
  const Extent& shape = extents_[role];
  if (shape.is_stored(i, j)) return stored(role, member, i, j);
  if (i == j) return shape.has_unit_diagonal ? 1 : 0;
  if (!shape.is_mirrored() || !shape.is_stored(j, i)) return 0;
  const Number mirrored = stored(role, member, j, i);
  return shape.structure == Extent::kHermitian ? std::conj(mirrored) : mirrored;
}

Number CaseData::at(Role role, std::size_t member, std::size_t i, std::size_t j, blas::Transpose op) const {
  if (op == blas::Transpose::kNo) return at(role, member, i, j);
  return op == blas::Transpose::kConjugate ? std::conj(at(role, member, j, i)) : at(role, member, j, i);
}

Number CaseData::in_memory(Role role, std::size_t member, std::size_t i, std::size_t j) const {
  const blas::Output output = blas::routine_of(call().kernel).output;
  const bool has_items = !call().items.empty();
  const Number alpha = has_items ? call().items[member].alpha : call().alpha;
  const Number beta = has_items ? call().items[member].beta : call().beta;
  const bool is_read = role == kC ? output != blas::Output::kOverwritten &&
                                        (output != blas::Output::kScaledByBeta || beta != 0.0)
                                  : alpha != 0.0 || has_items || call().kernel == blas::Kernel::kRot;
  if (!is_read && test_.poison_output) return {NAN, NAN};
  const Number element = stored(role, member, i, j);
  // With nothing to add, BLAS may return before it clears that part.
  const bool has_ignored_part = extents_[role].structure == Extent::kHermitian && i == j && alpha != 0.0 &&
                                extents_[kA].stored_elements() > 0;
  return has_ignored_part && test_.poison_output ? Number(element.real(), role == kC ? 7 : NAN) : element;
}

}  // namespace ocltune::kernels
