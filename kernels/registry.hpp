#pragma once

#include <memory>

#include "tuner_core/target.hpp"

namespace ocltune::kernels {

// Every built-in kernel and every CLBlast family.
const Catalog& catalog();

// The TargetFactory of the whole product. Throws Error for a spec that it does not know.
std::unique_ptr<Target> make_target(const TargetSpec& spec);

}  // namespace ocltune::kernels
