#include "ocltune/blas.h"
#include "ocltune/blas.hpp"

namespace ocltune::blas {
namespace {

static_assert(int{OCLTUNE_INVALID_ARGUMENT} == kInvalidArgument &&
              int{OCLTUNE_SELF_TEST_FAILED} == kSelfTestFailed);

thread_local std::string last_error;
thread_local std::string last_choice;

template <typename Action>
int status_of(const Action& action) {
  try {
    action();
    return OCLTUNE_SUCCESS;
  } catch (const Error& error) {
    last_error = error.what();
    return error.status();
  } catch (const std::exception& error) {
    last_error = error.what();
    return CL_OUT_OF_HOST_MEMORY;
  }
}

Layout to_layout(ocltune_layout layout) {
  if (layout == OCLTUNE_COL_MAJOR) return Layout::kColumnMajor;
  if (layout == OCLTUNE_ROW_MAJOR) return Layout::kRowMajor;
  throw Error(kInvalidArgument, "the layout must be OCLTUNE_COL_MAJOR or OCLTUNE_ROW_MAJOR");
}

Transpose to_transpose(ocltune_transpose trans) {
  if (trans == OCLTUNE_NO_TRANS) return Transpose::kNo;
  if (trans == OCLTUNE_TRANS) return Transpose::kYes;
  if (trans == OCLTUNE_CONJ_TRANS) return Transpose::kConjugate;
  throw Error(kInvalidArgument, "a transpose must be OCLTUNE_NO_TRANS, OCLTUNE_TRANS or OCLTUNE_CONJ_TRANS");
}

float to_scalar(float x) { return x; }
double to_scalar(double x) { return x; }
std::complex<float> to_scalar(cl_float2 x) { return {x.s[0], x.s[1]}; }
std::complex<double> to_scalar(cl_double2 x) { return {x.s[0], x.s[1]}; }

Launch to_launch(OCLTUNE_QUEUE) {
  if (wait_count > 0 && wait_list == nullptr) {
    throw Error(CL_INVALID_EVENT_WAIT_LIST, "wait_count is not zero but wait_list is null");
  }
  Launch launch(queue, event);
  launch.wait_for.assign(wait_list, wait_list + wait_count);
  launch.source = &last_choice;
  return launch;
}

}  // namespace
}  // namespace ocltune::blas

using namespace ocltune::blas;
using ComplexSingle = std::complex<float>;
using ComplexDouble = std::complex<double>;

#define MATRIX(name) (Operand{name, name##_offset, static_cast<std::ptrdiff_t>(ld##name)})
#define VECTOR(name) (Operand{name, name##_offset, inc##name})
#define LAUNCH to_launch(queue, wait_count, wait_list, event)
#define RETURN_STATUS(...)                  \
  {                                         \
    return status_of([&] { __VA_ARGS__; }); \
  }

#define DEFINE_GEMM(name, T, scalar, kernel)                                                                \
  OCLTUNE_GEMM(name, scalar)                                                                                \
  RETURN_STATUS(gemm<T, Kernel::kernel>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, \
                                        n, k, to_scalar(alpha), MATRIX(a), MATRIX(b), to_scalar(beta),      \
                                        MATRIX(c), LAUNCH))

#define DEFINE_COMMON(prefix, T, scalar)                                                                     \
  DEFINE_GEMM(ocltune_##prefix##gemm, T, scalar, kGemm)                                                      \
  DEFINE_GEMM(ocltune_##prefix##gemm_direct, T, scalar, kGemmDirect)                                         \
  OCLTUNE_GEMV(ocltune_##prefix##gemv, scalar)                                                               \
  RETURN_STATUS(gemv<T>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha), MATRIX(a),           \
                        VECTOR(x), to_scalar(beta), VECTOR(y), LAUNCH))                                      \
  OCLTUNE_AXPY(ocltune_##prefix##axpy, scalar)                                                               \
  RETURN_STATUS(axpy<T>(n, to_scalar(alpha), VECTOR(x), VECTOR(y), LAUNCH))                                  \
  OCLTUNE_OMATCOPY(ocltune_##prefix##omatcopy, scalar)                                                       \
  RETURN_STATUS(                                                                                             \
      copy<T>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha), MATRIX(a), MATRIX(b), LAUNCH)) \
  OCLTUNE_PAD(ocltune_##prefix##pad, scalar)                                                                 \
  RETURN_STATUS(pad<T>(to_layout(layout), to_transpose(trans), m, n, padded_m, padded_n, to_scalar(alpha),   \
                       MATRIX(a), MATRIX(b), LAUNCH))

#define DEFINE_PRODUCTS(ger_name, dot_name, T, scalar, trans)                                             \
  OCLTUNE_GER(ger_name, scalar)                                                                           \
  RETURN_STATUS(ger<T, Transpose::trans>(to_layout(layout), m, n, to_scalar(alpha), VECTOR(x), VECTOR(y), \
                                         MATRIX(a), LAUNCH))                                              \
  OCLTUNE_DOT(dot_name)                                                                                   \
  RETURN_STATUS(dot<T, Transpose::trans>(n, VECTOR(x), VECTOR(y), Operand{result, result_offset}, LAUNCH))

DEFINE_COMMON(h, Half, float)
DEFINE_COMMON(s, float, float)
DEFINE_COMMON(d, double, double)
DEFINE_COMMON(c, ComplexSingle, cl_float2)
DEFINE_COMMON(z, ComplexDouble, cl_double2)
DEFINE_PRODUCTS(ocltune_hger, ocltune_hdot, Half, float, kNo)
DEFINE_PRODUCTS(ocltune_sger, ocltune_sdot, float, float, kNo)
DEFINE_PRODUCTS(ocltune_dger, ocltune_ddot, double, double, kNo)
DEFINE_PRODUCTS(ocltune_cgeru, ocltune_cdotu, ComplexSingle, cl_float2, kNo)
DEFINE_PRODUCTS(ocltune_cgerc, ocltune_cdotc, ComplexSingle, cl_float2, kConjugate)
DEFINE_PRODUCTS(ocltune_zgeru, ocltune_zdotu, ComplexDouble, cl_double2, kNo)
DEFINE_PRODUCTS(ocltune_zgerc, ocltune_zdotc, ComplexDouble, cl_double2, kConjugate)

int ocltune_use_table(const char* text) {
  return status_of([&] { text != nullptr ? use_table(text) : use_shipped_table(); });
}

int ocltune_use_table_file(const char* path) {
  return status_of([&] { path != nullptr ? use_table_file(path) : use_shipped_table(); });
}

int ocltune_set_cache_directory(const char* path) {
  return status_of([&] { set_cache_directory(path != nullptr ? path : ""); });
}

int ocltune_release(cl_context context) {
  return status_of([&] { release(context); });
}

const char* ocltune_last_error() { return last_error.c_str(); }
const char* ocltune_last_choice() { return last_choice.c_str(); }
