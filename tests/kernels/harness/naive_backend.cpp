#include "tests/kernels/harness/naive_backend.hpp"

#include <cmath>

#include "kernels/reference/data.hpp"

namespace ocltune::kernels {
namespace {

using blas::Kernel;
using blas::Transpose;
using Number = NaiveBackend::Number;

class Routines {
 public:
  Routines(const blas::Call& call, NaiveBackend::Buffers& buffers,
           const std::function<double(double)>& distort)
      : call_(call), buffers_(buffers), distort_(distort) {}

  void run() {
    const std::size_t m = call_.m;
    const std::size_t n = call_.n;
    const bool pads = call_.kernel == Kernel::kPad || call_.kernel == Kernel::kPadTranspose;
    if (call_.kernel == Kernel::kGemv) return gemv();
    if (call_.kernel == Kernel::kNrm2) return nrm2();
    if (call_.kernel == Kernel::kDot) entry(kC, 0, 1) = 0;
    for (std::size_t i = 0; i < (pads ? call_.padded_m : m); ++i) {
      for (std::size_t j = 0; j < (pads ? call_.padded_n : n); ++j) step(i, j, i < m && j < n);
    }
  }

 private:
  void step(std::size_t i, std::size_t j, bool inside) {
    switch (call_.kernel) {
      case Kernel::kGer:
        cell(kC, i, j) +=
            call_.alpha * read(entry(kA, i, call_.m)) * read(entry(kB, j, call_.n), call_.trans_b);
        return;
      case Kernel::kAxpy:
        entry(kC, i, call_.m) += call_.alpha * read(entry(kA, i, call_.m));
        return;
      case Kernel::kScal:
        if (call_.c.stride > 0) entry(kC, i, call_.m) = call_.alpha * read(entry(kC, i, call_.m));
        return;
      case Kernel::kDot:
        entry(kC, 0, 1) += read(entry(kA, i, call_.m), call_.trans_a) * read(entry(kB, i, call_.m));
        return;
      case Kernel::kCopy:
      case Kernel::kPad:
        cell(kC, i, j) = inside ? call_.alpha * read(cell(kA, i, j)) : 0;
        return;
      case Kernel::kTranspose:
      case Kernel::kPadTranspose:
        cell(kC, j, i) = inside ? call_.alpha * read(cell(kA, i, j), call_.trans_a) : 0;
        return;
      default:
        Number sum = 0;
        for (std::size_t p = 0; p < call_.k; ++p)
          sum += op(kA, call_.trans_a, i, p) * op(kB, call_.trans_b, p, j);
        update(cell(kC, i, j), sum);
    }
  }

  void nrm2() {
    double sum = 0;
    for (std::size_t i = 0; i < call_.m; ++i) sum += std::norm(read(entry(kA, i, call_.m)));
    entry(kC, 0, 1) = std::sqrt(sum);
  }

  void gemv() {
    const bool plain = call_.trans_a == Transpose::kNo;
    const std::size_t outputs = plain ? call_.m : call_.n;
    const std::size_t terms = plain ? call_.n : call_.m;
    for (std::size_t i = 0; i < outputs; ++i) {
      Number sum = 0;
      for (std::size_t p = 0; p < terms; ++p) sum += op(kA, call_.trans_a, i, p) * read(entry(kB, p, terms));
      update(entry(kC, i, outputs), sum);
    }
  }

  void update(Number& output, Number sum) const {
    output = call_.alpha * sum + (call_.beta == 0.0 ? 0 : call_.beta * output);
  }
  Number read(Number number, Transpose transpose = Transpose::kNo) const {
    return {distort_(number.real()),
            distort_(transpose == Transpose::kConjugate ? -number.imag() : number.imag())};
  }
  Number op(Role role, Transpose transpose, std::size_t i, std::size_t j) {
    return read(transpose == Transpose::kNo ? cell(role, i, j) : cell(role, j, i), transpose);
  }
  Number& cell(Role role, std::size_t i, std::size_t j) {
    const blas::Operand& operand = operand_of(call_, role);
    const bool by_column = call_.layout == Layout::kColumnMajor;
    return buffers_.at(role).at(operand.offset +
                                (by_column ? i + j * operand.stride : j + i * operand.stride));
  }
  Number& entry(Role role, std::size_t i, std::size_t count) {
    const blas::Operand& operand = operand_of(call_, role);
    return buffers_.at(role).at(operand.offset +
                                (operand.stride < 0 ? count - 1 - i : i) * std::abs(operand.stride));
  }

  const blas::Call& call_;
  NaiveBackend::Buffers& buffers_;
  const std::function<double(double)>& distort_;
};

}  // namespace

void NaiveBackend::enqueue(const blas::Call& call) {
  HostOperands stored;
  Buffers buffers;
  for (const Role role : kRoles) {
    const std::size_t bytes = bytes_of(precision_of(call, role));
    std::vector<std::byte>& content = stored.at(role);
    content.resize(region_of(call, role).end() * bytes);
    if (content.empty()) continue;
    clEnqueueReadBuffer(session().queue, operand_of(call, role).buffer, CL_TRUE, 0, content.size(),
                        content.data(), 0, nullptr, nullptr);
    for (std::size_t at = 0; at < content.size(); at += bytes) {
      buffers.at(role).push_back(decode_element(precision_of(call, role), &content[at]));
    }
  }
  const Buffers before = buffers;
  Routines(call, buffers, distort_input).run();
  spoil(call, buffers);
  for (const Role role : kRoles) {
    for (std::size_t i = 0; i < buffers.at(role).size(); ++i) {
      const Number now = buffers.at(role)[i];
      const Number was = before.at(role)[i];
      if (now == was || (std::isnan(now.real()) && std::isnan(was.real()))) continue;
      encode_element(precision_of(call, role), now, &stored.at(role)[i * bytes_of(precision_of(call, role))]);
    }
    if (!stored.at(role).empty()) upload(call, role, stored.at(role));
  }
}

}  // namespace ocltune::kernels
