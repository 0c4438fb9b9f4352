// The types that the library and the tuner share.
#pragma once

namespace ocltune {

// kNone is for users' kernels, whose types are their own business. No routine takes it.
enum class Precision { kHalf, kSingle, kDouble, kComplexSingle, kComplexDouble, kNone };
enum class Layout { kColumnMajor, kRowMajor };

}  // namespace ocltune
