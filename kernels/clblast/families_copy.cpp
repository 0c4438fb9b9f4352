#include "kernels/clblast/families_terms.hpp"

namespace ocltune::kernels::clblast {
namespace {

Description mover(const std::string& name, const std::string& symbol, const std::string& kernel,
                  const std::vector<Parameter>& values, const std::string& safe_default) {
  return {.name = name,
          .upstream = {symbol,
                       {{1024, 1024, 1}, 2},
                       {{"m", 0}, {"n", 1}},
                       {"alpha"},
                       {{name, kernel, lists(values)}}},
          .safe_default = safe_default,
          .work = [](double m, double n, double) {
            return Work{0, 2 * m * n};
          }};
}

Description copy() {
  Description family = mover("copy", "Copy", "CopyMatrixFast",
                             {{"COPY_DIMX COPY_DIMY", powers(8, 32)}, {"COPY_WPT COPY_VW", powers(1, 8)}},
                             "COPY_DIMX=8,COPY_DIMY=8,COPY_VW=1,COPY_WPT=1");
  family.rules = {vector_width("COPY_VW")};
  family.demand = [](const Configuration& given) {
    return Demand{{given.integer("COPY_DIMX"), given.integer("COPY_DIMY")}};
  };
  return family;
}

Description pad() {
  Description family = mover("pad", "Pad", "CopyPadMatrix",
                             {{"PAD_DIMX PAD_DIMY", powers(8, 32)}, {"PAD_WPTX PAD_WPTY", powers(1, 4)}},
                             "PAD_DIMX=8,PAD_DIMY=8,PAD_WPTX=1,PAD_WPTY=1");
  family.demand = [](const Configuration& given) {
    return Demand{{given.integer("PAD_DIMX"), given.integer("PAD_DIMY")}};
  };
  return family;
}

Description transpose() {
  Description family =
      mover("transpose", "Transpose", "TransposeMatrixFast",
            {{"TRA_DIM", powers(4, 64)}, {"TRA_WPT", powers(1, 16)}, {"TRA_PAD TRA_SHUFFLE", {0, 1}}},
            "TRA_DIM=8,TRA_PAD=1,TRA_SHUFFLE=0,TRA_WPT=1");
  family.rules = {vector_width("TRA_WPT")};
  family.demand = [](const Configuration& given) {
    const std::int64_t side = given.integer("TRA_DIM");
    const std::int64_t each = given.integer("TRA_WPT");
    return Demand{{side, side}, each * each * side * (side + given.integer("TRA_PAD"))};
  };
  return family;
}

Description pad_transpose() {
  Description family =
      mover("padtranspose", "Padtranspose", "TransposePadMatrix",
            {{"PADTRA_TILE", powers(8, 64)}, {"PADTRA_WPT", powers(1, 16)}, {"PADTRA_PAD", {0, 1}}},
            "PADTRA_PAD=1,PADTRA_TILE=8,PADTRA_WPT=1");
  family.demand = [](const Configuration& given) {
    const std::int64_t side = given.integer("PADTRA_TILE");
    const std::int64_t tile = side * given.integer("PADTRA_WPT");
    return Demand{{side, side}, tile * (tile + given.integer("PADTRA_PAD"))};
  };
  return family;
}

}  // namespace

std::vector<Description> copy_families() { return {copy(), pad(), transpose(), pad_transpose()}; }

}  // namespace ocltune::kernels::clblast
