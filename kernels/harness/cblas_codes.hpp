#pragma once

#include <optional>

#include "kernels/blas/core/signature.hpp"
#include "kernels/harness/foreign_call.hpp"

namespace ocltune::kernels {

// The value of CBLAS's enumeration for an argument that is a flag. CLBlast shares these.
inline std::optional<int> cblas_code_of(const blas::Call& call, const blas::ArgumentInfo& argument) {
  switch (argument.kind) {
    case blas::ArgumentInfo::kLayout:
      return call.layout == Layout::kRowMajor ? 101 : 102;
    case blas::ArgumentInfo::kTranspose:
      return 111 + static_cast<int>(transpose_argument(call, argument.index));
    case blas::ArgumentInfo::kUplo:
      return call.uplo == blas::Triangle::kUpper ? 121 : 122;
    case blas::ArgumentInfo::kDiag:
      return call.diag == blas::Diagonal::kNonUnit ? 131 : 132;
    case blas::ArgumentInfo::kSide:
      return call.side == blas::Side::kLeft ? 141 : 142;
    default:
      return std::nullopt;
  }
}

}  // namespace ocltune::kernels
