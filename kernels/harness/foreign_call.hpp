// Calls of other libraries' routines, whose arguments follow from a routine's Signature.
#pragma once

#include <complex>
#include <memory>
#include <string>

#include "ocltune/blas/call.hpp"

namespace ocltune::kernels {

// A call of a C function, put together one argument at a time. Copies share their arguments.
class ForeignCall {
 public:
  enum Type { kVoid, kInt, kSize, kPointer, kHalf, kFloat, kDouble, kFloatPair, kDoublePair };
  static Type type_of(Precision precision);

  ForeignCall(void* function, Type result);

  void add(int number) { add(kInt, &number); }
  void add(std::size_t size) { add(kSize, &size); }
  void add(const void* pointer) { add(kPointer, &pointer); }
  void add(Type type, const void* value);
  void add_scalar(Precision precision, std::complex<double> value);
  void add_scalar_address(Precision precision, std::complex<double> value);
  // Memory that lasts as long as the call.
  void* allocate(std::size_t bytes);

  // No argument may be added after this. `result` gets the bytes of the result's type.
  void operator()(void* result = nullptr) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

// Such as "dgemm_strided_batched", "cdotu" or "isamax".
std::string blas_name_of(const blas::Call& call);
// The same with a capital at `first_capital`, and after each underscore in place of it.
std::string camel_cased(const std::string& name, std::size_t first_capital);
// What another library's argument must say. A transposing kernel needs no flag of ours.
blas::Transpose transpose_argument(const blas::Call& call, std::size_t index);

}  // namespace ocltune::kernels
