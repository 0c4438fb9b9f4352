#include "tests/benchmarks/routines/viennacl_backend.hpp"

#include <viennacl/linalg/opencl/matrix_operations.hpp>
#include <viennacl/matrix.hpp>
#include <viennacl/vector.hpp>

#include <utility>

namespace ocltune::kernels {
namespace {

viennacl::matrix_base<float> matrix_of(const blas::Call& call, Role role) {
  const Extent extent = extent_of(call, role);
  return viennacl::matrix_base<float>(operand_of(call, role).buffer, extent.rows, extent.columns, false);
}

viennacl::vector_base<float> vector_of(const blas::Call& call, Role role) {
  return viennacl::vector_base<float>(operand_of(call, role).buffer, extent_of(call, role).rows);
}

class ViennaCl : public Backend {
 public:
  explicit ViennaCl(const Session& session) : Backend(session) {
    static bool shared = false;
    if (!std::exchange(shared, true))
      viennacl::ocl::setup_context(0, session.context, session.device_id, session.queue);
  }

  void adapt(Case& test) const override { test.poison_output = false; }

  void enqueue(const blas::Call& call) override {
    const bool transposed = call.trans_a != blas::Transpose::kNo;
    if (call.kernel == blas::Kernel::kGemv) {
      auto result = vector_of(call, kC);
      viennacl::linalg::opencl::prod_impl(matrix_of(call, kA), transposed, vector_of(call, kB), result);
    } else {
      auto result = matrix_of(call, kC);
      viennacl::linalg::opencl::prod_impl(matrix_of(call, kA), transposed, matrix_of(call, kB),
                                          call.trans_b != blas::Transpose::kNo, result, 1.0F, 0.0F);
    }
  }
};

}  // namespace

std::unique_ptr<Backend> open_viennacl(const Session& session) { return std::make_unique<ViennaCl>(session); }

}  // namespace ocltune::kernels
