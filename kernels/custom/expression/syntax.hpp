#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kernels/custom/expression/datum.hpp"

namespace ocltune::custom {

// A fault at a place in an expression, counted in bytes from 0.
struct PlacedFault : std::runtime_error {
  PlacedFault(std::size_t at, const std::string& message) : std::runtime_error(message), offset(at) {}
  std::size_t offset;
};

struct Token {
  enum class Kind { kLiteral, kWord, kSymbol, kEnd };
  Kind kind = Kind::kEnd;
  std::string_view text;
  std::size_t offset = 0;
  Datum literal;
};

// The last token is kEnd. Throws PlacedFault.
std::vector<Token> tokenise(std::string_view text);

struct Node {
  enum class Kind {
    kLiteral,
    kName,
    kList,
    kCall,
    kBinary,
    kComparison,  // A chain: each child after the first is a kBinary that holds only its right side.
    kAnd,
    kOr,
    kNot,
    kConditional,    // The value, the test, the alternative.
    kComprehension,  // The element, then kFor clauses and filters.
    kFor,            // Gives `name` each value of its child.
  };
  Kind kind = Kind::kLiteral;
  std::size_t offset = 0;
  std::vector<Node> children;
  int height = 1;

  Datum literal;
  Operator op = Operator::kAdd;
  Function function = nullptr;
  std::string name;
  std::size_t slot = 0;  // Of a name: among the variables, or if `local` among the enclosing loops.
  bool local = false;
};

// Leaves names unresolved. Throws PlacedFault.
Node parse_expression(std::string_view text);

bool is_identifier(std::string_view text);

}  // namespace ocltune::custom
