// Turns the arguments of a CLBlast call into a recorded call.
#pragma once

#include <CL/cl.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <complex>
#include <cstring>
#include <string_view>

#include "kernels/blas/recording/recorder.hpp"
#include "kernels/clblast/shim/recording/forwarding.hpp"

// These names are part of the symbols of CLBlast's C++ interface. Its C interface has the same values.
namespace clblast {
enum class StatusCode { kSuccess = 0, kNotImplemented = -1024 };
enum class Layout { kRowMajor = 101, kColMajor };
enum class Transpose { kNo = 111, kYes, kConjugate };
enum class Triangle { kUpper = 121, kLower };
enum class Diagonal { kNonUnit = 131, kUnit };
enum class Side { kLeft = 141, kRight };
enum class KernelMode { kCrossCorrelation = 151, kConvolution };
}  // namespace clblast

namespace ocltune::kernels::clblast::shim {

// Each member function is named after the kind of argument that it takes.
class CallNotes {
 public:
  CallNotes(std::string_view routine, int precision)
      : call_{.implementation = "clblast", .routine = routine, .precision = precision},
        element_bytes_(precision > 64 ? precision % 100 / 4 : precision / 8) {}

  void layout(::clblast::Layout value) {
    call_.layout = value == ::clblast::Layout::kRowMajor ? "row" : "col";
  }
  void side(::clblast::Side value) { call_.side = value == ::clblast::Side::kLeft ? "left" : "right"; }
  void uplo(::clblast::Triangle value) {
    call_.uplo = value == ::clblast::Triangle::kUpper ? "upper" : "lower";
  }
  void diag(::clblast::Diagonal value) {
    call_.diag = value == ::clblast::Diagonal::kUnit ? "unit" : "non-unit";
  }
  void trans(::clblast::Transpose value) {
    (call_.trans_a.empty() ? call_.trans_a : call_.trans_b) =
        value == ::clblast::Transpose::kNo ? "N" : (value == ::clblast::Transpose::kYes ? "T" : "C");
  }
  void m(std::size_t value) { call_.m = value; }
  void n(std::size_t value) { call_.n = value; }
  void k(std::size_t value) { call_.k = value; }
  // A band is recorded by its mean width on one side, and a size is never 0.
  void width(std::size_t value) { call_.k = std::max<std::size_t>(value, 1); }
  void band(std::size_t value) { width(call_.k == 0 ? value : (call_.k + value + 1) / 2); }
  void batch(std::size_t value) { call_.batch = value; }
  void place(std::size_t elements) { call_.misalignment |= elements * element_bytes_; }
  // Every type's zero is all zero bytes.
  template <typename Scalar>
  void beta(const Scalar& value) {
    std::array<char, sizeof value> bytes{};
    std::memcpy(bytes.data(), &value, sizeof value);
    call_.beta = blas::beta_class(bytes);
  }
  template <typename Any>
  void other(const Any& /*value*/) {}

  void record() {
    // Our routines go by these names.
    if (call_.routine == "omatcopy") call_.routine = call_.trans_a == "N" ? "copy" : "transpose";
    if (call_.routine == "dotu" || call_.routine == "dotc") call_.routine = "dot";
    if (call_.routine == "geru" || call_.routine == "gerc") call_.routine = "ger";
    blas::record(call_);
  }

 private:
  blas::RecordedCall call_;
  std::size_t element_bytes_;
};

// Whether a wrapper is running: CLBlast's C functions call its C++ ones, and that is one call.
inline thread_local bool is_inside_wrapper = false;

// Calls the function behind `wrapper`, and records the call if it succeeds. `behind` remembers its address.
template <typename... Arguments>
::clblast::StatusCode forward(::clblast::StatusCode (*wrapper)(Arguments...), std::atomic<void*>& behind,
                              void* caller, CallNotes& notes, std::type_identity_t<Arguments>... arguments) {
  if (behind == nullptr) behind = function_behind(reinterpret_cast<void*>(wrapper), caller);
  if (behind == nullptr) return ::clblast::StatusCode::kNotImplemented;
  const bool is_outermost = !is_inside_wrapper;
  is_inside_wrapper = true;
  const ::clblast::StatusCode status = reinterpret_cast<decltype(wrapper)>(behind.load())(arguments...);
  is_inside_wrapper = !is_outermost;
  if (is_outermost && status == ::clblast::StatusCode::kSuccess) notes.record();
  return status;
}

}  // namespace ocltune::kernels::clblast::shim
