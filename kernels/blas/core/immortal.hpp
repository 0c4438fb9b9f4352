#pragma once

namespace ocltune::blas {

// The one object of type T, made at first use and never destroyed. Programs call us from static constructors,
// static destructors and atexit handlers, so the library has no other statics that need either.
template <typename T>
T& immortal() {
  static T* const object = new T;
  return *object;
}

}  // namespace ocltune::blas
