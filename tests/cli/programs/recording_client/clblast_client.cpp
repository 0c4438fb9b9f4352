// A user's program that is linked with CLBlast, and calls both of its interfaces.
#include <clblast.h>
#include <clblast_c.h>

#include <complex>

#include "tests/cli/programs/recording_client/first_device.hpp"

int main() {
  static FirstDevice on;
  int failures = 0;
  for (int i = 0; i < 2; ++i)
    failures += CLBlastSaxpy(4096, 2, on.a, 0, 1, on.b, 0, 1, &on.queue, nullptr) != 0 ? 1 : 0;
  const auto expect_success = [&](clblast::StatusCode status) {
    failures += status != clblast::StatusCode::kSuccess ? 1 : 0;
  };
  expect_success(clblast::Axpy<float>(4096, 2, on.a, 0, 1, on.b, 0, 1, &on.queue));
  expect_success(clblast::Gemv<std::complex<double>>(clblast::Layout::kRowMajor,
                                                     clblast::Transpose::kConjugate, 5, 7, {1, 2}, on.a, 0, 7,
                                                     on.b, 0, 1, {0, 3}, on.c, 0, 1, &on.queue));
  expect_success(clblast::Swap<float>(9, on.a, 2, 1, on.b, 0, 1, &on.queue));
  // It fails, so it is not recorded.
  failures += CLBlastSaxpy(1 << 30, 2, on.a, 0, 1, on.b, 0, 1, &on.queue, nullptr) == 0 ? 1 : 0;
  clFinish(on.queue);
  return failures;
}
