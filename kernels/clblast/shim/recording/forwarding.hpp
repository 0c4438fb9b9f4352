// How a wrapper finds the CLBlast function that it stands in front of.
#pragma once

namespace ocltune::kernels::clblast::shim {

// `wrapper` is the address of an exported function of this library, and `caller` one in the code that called
// it. Null if the program has no CLBlast. The library that holds the result stays loaded for good.
void* function_behind(void* wrapper, void* caller);

}  // namespace ocltune::kernels::clblast::shim
