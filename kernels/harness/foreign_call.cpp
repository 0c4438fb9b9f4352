#include "kernels/harness/foreign_call.hpp"

#include <ffi.h>

#include <cstring>
#include <list>

#include "kernels/blas/core/routine.hpp"
#include "kernels/reference/data.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::kernels {
namespace {

// A complex number passed by value.
struct PairType {
  explicit PairType(ffi_type& part)
      : parts{&part, &part, nullptr}, type{2 * part.size, part.alignment, FFI_TYPE_STRUCT, parts.data()} {}

  std::array<ffi_type*, 3> parts;
  ffi_type type;
};

ffi_type* ffi_type_of(ForeignCall::Type type) {
  static PairType floats(ffi_type_float), doubles(ffi_type_double);
  return std::array{&ffi_type_void,  &ffi_type_sint,   &ffi_type_uint64, &ffi_type_pointer, &ffi_type_uint16,
                    &ffi_type_float, &ffi_type_double, &floats.type,     &doubles.type}
      .at(type);
}

}  // namespace

struct ForeignCall::State {
  void* function;
  ffi_type* result;
  std::vector<ffi_type*> types;
  std::vector<void*> values;
  std::list<std::vector<std::byte>> memory;
  ffi_cif interface {};
  bool is_prepared = false;
};

ForeignCall::Type ForeignCall::type_of(Precision precision) {
  return static_cast<Type>(kHalf + static_cast<int>(precision));
}

ForeignCall::ForeignCall(void* function, Type result)
    : state_(std::make_shared<State>(State{function, ffi_type_of(result)})) {}

void* ForeignCall::allocate(std::size_t bytes) { return state_->memory.emplace_back(bytes).data(); }

void ForeignCall::add(Type type, const void* value) {
  state_->types.push_back(ffi_type_of(type));
  state_->values.push_back(std::memcpy(allocate(sizeof(cl_double2)), value, ffi_type_of(type)->size));
}

void ForeignCall::add_scalar(Precision precision, std::complex<double> value) {
  cl_double2 encoded{};
  encode_element(precision, value, &encoded);
  add(type_of(precision), &encoded);
}

void ForeignCall::add_scalar_address(Precision precision, std::complex<double> value) {
  void* place = allocate(bytes_of(precision));
  encode_element(precision, value, place);
  add(place);
}

void ForeignCall::operator()(void* result) const {
  State& state = *state_;
  if (!state.is_prepared && ffi_prep_cif(&state.interface, FFI_DEFAULT_ABI, state.types.size(), state.result,
                                         state.types.data()) != FFI_OK) {
    throw Error(ErrorKind::kFailed, "libffi cannot make this call");
  }
  state.is_prepared = true;
  cl_double2 returned{};
  ffi_call(&state.interface, reinterpret_cast<void (*)()>(state.function), &returned, state.values.data());
  if (result != nullptr) std::memcpy(result, &returned, state.result->size);
}

std::string blas_name_of(const blas::Call& call) {
  const blas::Routine& routine = blas::routine_of(call.kernel);
  const blas::Signature& signature = blas::signature_of(call.kernel);
  const bool may_conjugate =
      routine.trans_a == blas::Flag::kConjugation || routine.trans_b == blas::Flag::kConjugation;
  if (!may_conjugate || parts_of(call.precision) == 1 || signature.has(blas::ArgumentInfo::kTranspose))
    return signature.name_in(call.precision);
  const bool conjugates =
      call.trans_a == blas::Transpose::kConjugate || call.trans_b == blas::Transpose::kConjugate;
  return signature.name_in(call.precision) + (conjugates ? "c" : "u");
}

std::string camel_cased(const std::string& name, std::size_t first_capital) {
  std::string changed;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool is_capital = i == first_capital || (i > 0 && name[i - 1] == '_');
    if (name[i] != '_') changed += is_capital ? static_cast<char>(name[i] - 'a' + 'A') : name[i];
  }
  return changed;
}

blas::Transpose transpose_argument(const blas::Call& call, std::size_t index) {
  const blas::Transpose given = call.*blas::kTransposeMembers.at(index);
  if (call.kernel == blas::Kernel::kTranspose) return std::max(given, blas::Transpose::kYes);
  return parts_of(call.precision) == 1 ? std::min(given, blas::Transpose::kYes) : given;
}

}  // namespace ocltune::kernels
