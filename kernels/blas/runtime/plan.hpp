#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// One of cl/*.cl, or the shipped table.
std::string_view embedded_file(std::string_view name);

struct Program {
  std::string defines;
  std::vector<std::string_view> files;
  bool needs_sm_90a = false;

  void define(std::string_view name, int value);
  std::string source() const;
};

// Defines the precision and the parameters, and puts the files that every kernel needs before `files`.
Program make_program(Precision precision, const Parameters& parameters, bool any_alignment,
                     const std::vector<std::string_view>& files);

// A buffer that lives only as long as the call.
struct Scratch {
  std::size_t index;
};
using Memory = std::variant<cl_mem, Scratch>;

// Three kernel arguments: the buffer, the offset of the first element, and the stride.
struct View {
  Memory memory;
  cl_long offset = 0;
  cl_long stride = 1;
};

View matrix_view(const Operand& operand);
View vector_view(const Operand& operand, std::size_t length);

// A complex number is passed in the plan's precision.
using Argument = std::variant<cl_int, cl_long, std::complex<double>, Memory, View>;

// Sizes have been checked to fit.
inline Argument count(std::size_t size) { return static_cast<cl_int>(size); }

struct Step {
  Program program;
  std::string kernel;
  std::size_t groups = 1;
  std::size_t group_size = 1;
  std::vector<Argument> arguments;
};

// The launches of one call, in order. It is made without the device, so that whatever can fail does so
// before anything is enqueued.
struct Plan {
  Precision precision;
  std::vector<Step> steps;
  std::vector<std::size_t> scratch_bytes;

  Memory add_scratch(std::size_t bytes) {
    scratch_bytes.push_back(bytes);
    return Scratch{scratch_bytes.size() - 1};
  }
};

}  // namespace ocltune::blas
