#pragma once

#include "tuner_core/opencl/session.hpp"

namespace ocltune::test {

// The first CPU device, opened in this process at the first call. Throws if there is none.
const Session& pocl_session();

}  // namespace ocltune::test
