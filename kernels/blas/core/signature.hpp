// A routine's arguments as routines/list.txt gives them. Error messages, recording and the calls of other
// libraries follow from these.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// The members of Call that an ArgumentInfo's index chooses from.
inline constexpr std::array kSizeMembers = {&Call::m,        &Call::n,  &Call::k,     &Call::padded_m,
                                            &Call::padded_n, &Call::ku, &Call::batch, &Call::filters};
inline constexpr std::array kTransposeMembers = {&Call::trans_a, &Call::trans_b};
inline constexpr std::array kScalarMembers = {&Call::alpha, &Call::beta};
inline constexpr std::array kOperandMembers = {&Call::a, &Call::b, &Call::c, &Call::d, &Call::e};

struct ArgumentInfo {
  enum Kind {
    kLayout,
    kSide,
    kUplo,
    kDiag,
    kTranspose,
    kSize,
    kScalar,
    kRealScalar,
    kWindow,
    kItems,
    // The operands.
    kMatrix,
    kStridedMatrix,
    kVector,
    kBuffer,
  };
  Kind kind;
  std::string_view name;
  std::size_t index;

  bool is_operand() const { return kind >= kMatrix; }
};

struct Signature {
  enum Precisions { kAll, kReal, kComplex };

  std::string_view c_name;  // With `?` for the precision's letter, and `%` for a complex one's real letter.
  Precisions precisions;
  std::span<const ArgumentInfo> arguments;

  bool has(Precision precision) const;
  bool has(ArgumentInfo::Kind kind) const { return find(kind, 0) != nullptr; }
  // Null if there is no such argument.
  const ArgumentInfo* find(ArgumentInfo::Kind kind, std::size_t index) const;
  // Whether it has an argument `batch`, or a list of items.
  bool is_batched() const;
  // Such as "scnrm2".
  std::string name_in(Precision precision) const;
};

// Throws Error for a value that is no Kernel.
const Signature& signature_of(Kernel kernel);

}  // namespace ocltune::blas
