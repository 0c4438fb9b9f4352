#include "kernels/blas/families/triangular/chained_solve.hpp"

#include "kernels/blas/core/immortal.hpp"

namespace ocltune::blas {
namespace {

class ChainedSolveVariant : public Variant {
 public:
  ChainedSolveVariant() : Variant(2, "chained", 1) {}

  Files files() const override { return {"band.cl", "divide.cl", "substitution.cl", "chained_solve.cl"}; }
  Axes axes(Precision /*precision*/) const override {
    return {{"NB", powers_of_two(16, 64)}, {"WGS", powers_of_two(32, 512)}, {"CHUNK", powers_of_two(2, 16)}};
  }
  bool suits(const Call& /*call*/, const DeviceTraits& device) const override {
    return !is_cpu(device) && can_use(device, Feature::kWaitingGroups);
  }

  const char* broken_rule(Precision /*precision*/, const Parameters& parameters) const override {
    const int block = parameters.at("NB"), items = parameters.at("WGS");
    const bool is_shared_well = block * block >= 2 * items && block * block <= 16 * items;
    return is_shared_well ? nullptr : "a work-item must hold from 2 to 16 elements of a block";
  }

  Needs needs(Precision precision, const Parameters& parameters) const override {
    const int block = parameters.at("NB"), items = parameters.at("WGS");
    return {.work_group_size = items,
            .local_bytes = (block * (block + 6) + items + 1) * facts_of(precision).value_bytes,
            .feature = Feature::kWaitingGroups};
  }

  TileSizes tile_sizes(const Parameters& parameters) const override {
    const std::size_t block = parameters.at("NB");
    return {{{static_cast<std::size_t>(parameters.at("CHUNK")), block, 2 * block}}};
  }

  std::vector<Parameters> guesses(const Call& /*call*/, const DeviceTraits& /*device*/) const override {
    return {{{"NB", 64}, {"WGS", 512}, {"CHUNK", 4}}, {{"NB", 32}, {"WGS", 128}, {"CHUNK", 4}}};
  }
};

}  // namespace

const Variant& chained_solve_variant() { return immortal<ChainedSolveVariant>(); }

void plan_chained_solve(PlanBuilder& plan, const Substitution& t, Span rows, const Parameters& parameters) {
  Parameters defines = parameters;
  defines["VW"] = 1;
  const Program program = make_program(plan.precision(), defines, true, chained_solve_variant().files());
  const std::size_t block = parameters.at("NB"), items = parameters.at("WGS"),
                    blocks = ceil_div(rows.count, block);
  plan.add_or_throw([&] {
    Step solve{program, "solve_in_chain", blocks, items, t.arguments(rows)};
    Memory mail{};
    if (blocks > 1) {
      // A word holds 4 bytes of the solution. The first one counts the work-groups that have started.
      const std::size_t words = 1 + (blocks - 1) * block * facts_of(plan.precision()).value_bytes / 4;
      mail = plan.scratch(words * sizeof(cl_ulong));
      plan.launch(
          {program, "clear_mail", ceil_div(words, items), items, {mail, static_cast<cl_long>(words)}});
    }
    solve.arguments.emplace_back(mail);
    plan.launch(std::move(solve));
  });
}

}  // namespace ocltune::blas
