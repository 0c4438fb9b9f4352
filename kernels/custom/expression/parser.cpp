// Recursive descent, with Python's precedence.
#include <algorithm>
#include <array>

#include "kernels/custom/expression/syntax.hpp"

namespace ocltune::custom {
namespace {

using Kind = Node::Kind;

// Bounds the stack, here and in every walk of the tree.
constexpr int kDeepest = 200;

struct Infix {
  std::string_view symbol;
  Operator op;
  int precedence;
};

constexpr int kComparing = 0;
constexpr std::array<Infix, 18> kInfixes = {{
    {"==", Operator::kEqual, kComparing},
    {"!=", Operator::kNotEqual, kComparing},
    {"<", Operator::kLess, kComparing},
    {"<=", Operator::kLessEqual, kComparing},
    {">", Operator::kGreater, kComparing},
    {">=", Operator::kGreaterEqual, kComparing},
    {"in", Operator::kIn, kComparing},
    {"|", Operator::kBitOr, 1},
    {"^", Operator::kBitXor, 2},
    {"&", Operator::kBitAnd, 3},
    {"<<", Operator::kShiftLeft, 4},
    {">>", Operator::kShiftRight, 4},
    {"+", Operator::kAdd, 5},
    {"-", Operator::kSubtract, 5},
    {"*", Operator::kMultiply, 6},
    {"/", Operator::kDivide, 6},
    {"//", Operator::kFloorDivide, 6},
    {"%", Operator::kModulo, 6},
}};

PlacedFault too_deep(std::size_t offset) {
  return {offset, "the expression is nested more than " + std::to_string(kDeepest) + " deep; split it"};
}

void adopt(Node& parent, Node child) {
  // A comprehension's clauses nest, though they are kept side by side.
  parent.height = std::max(parent.height, child.height) + (parent.kind == Kind::kComprehension ? 1 : 0);
  parent.height = std::max(parent.height, child.height + 1);
  if (parent.height > kDeepest) throw too_deep(parent.offset);
  parent.children.push_back(std::move(child));
}

Node binary(Operator op, std::size_t offset, Node left, Node right) {
  Node node{.kind = Kind::kBinary, .offset = offset, .op = op};
  adopt(node, std::move(left));
  adopt(node, std::move(right));
  return node;
}

class Parser {
 public:
  explicit Parser(std::string_view text) : tokens_(tokenise(text)) {}

  // Bare values with commas between them are a list.
  Node whole() { return sequence("", false); }

 private:
  const Token& peek() const { return tokens_[next_]; }
  bool at(std::string_view text) const { return peek().text == text; }

  bool take(std::string_view text) {
    if (!at(text)) return false;
    if (peek().kind != Token::Kind::kEnd) ++next_;
    return true;
  }

  PlacedFault unexpected(const std::string& wanted) const {
    const std::string found = at("") ? "the end" : "'" + std::string(peek().text) + "'";
    return {peek().offset, "expected " + wanted + ", not " + found};
  }

  void expect(std::string_view text) {
    if (!take(text))
      throw unexpected(text.empty() ? "an operator or the end" : "'" + std::string(text) + "'");
  }

  Node deeper(Node (Parser::*rule)()) {
    if (++depth_ > kDeepest) throw too_deep(peek().offset);
    Node node = (this->*rule)();
    --depth_;
    return node;
  }

  Node expression() {
    Node value = disjunction();
    Node node{Kind::kConditional, peek().offset};
    if (!take("if")) return value;
    adopt(node, std::move(value));
    adopt(node, disjunction());
    expect("else");
    adopt(node, deeper(&Parser::expression));
    return node;
  }

  Node joined_by(std::string_view word, Kind kind, Node (Parser::*operand)()) {
    Node first = (this->*operand)();
    if (!at(word)) return first;
    Node node{kind, peek().offset};
    adopt(node, std::move(first));
    while (take(word)) adopt(node, (this->*operand)());
    return node;
  }

  Node disjunction() { return joined_by("or", Kind::kOr, &Parser::conjunction); }
  Node conjunction() { return joined_by("and", Kind::kAnd, &Parser::negation); }

  Node negation() {
    Node node{Kind::kNot, peek().offset};
    if (!take("not")) return comparison();
    adopt(node, deeper(&Parser::negation));
    return node;
  }

  const Infix* infix() const {
    const auto* found =
        std::find_if(kInfixes.begin(), kInfixes.end(), [&](const Infix& one) { return at(one.symbol); });
    return found == kInfixes.end() ? nullptr : found;
  }

  Node comparison() {
    Node chain{Kind::kComparison, peek().offset};
    Node first = arithmetic(kComparing + 1);
    if (!at("not") && infix() == nullptr) return first;
    adopt(chain, std::move(first));
    while (at("not") || infix() != nullptr) {
      Node link{
          .kind = Kind::kBinary, .offset = peek().offset, .op = at("not") ? Operator::kNotIn : infix()->op};
      expect(take("not") ? "in" : peek().text);
      adopt(link, arithmetic(kComparing + 1));
      adopt(chain, std::move(link));
    }
    return chain;
  }

  Node arithmetic(int least_precedence) {
    Node left = unary();
    for (const Infix* op = infix(); op != nullptr && op->precedence >= least_precedence; op = infix()) {
      const std::size_t offset = tokens_[next_++].offset;
      left = binary(op->op, offset, std::move(left), arithmetic(op->precedence + 1));
    }
    return left;
  }

  Node unary() {
    const std::size_t offset = peek().offset;
    const auto from = [&](std::int64_t number, Operator op) {
      return binary(op, offset, {.literal = Datum(number)}, deeper(&Parser::unary));
    };
    if (take("-")) return from(0, Operator::kSubtract);
    if (take("+")) return from(0, Operator::kAdd);
    if (take("~")) return from(-1, Operator::kBitXor);
    Node value = atom();
    for (std::size_t place = peek().offset; take("["); place = peek().offset) {
      value = binary(Operator::kIndex, place, std::move(value), deeper(&Parser::expression));
      expect("]");
    }
    const std::size_t place = peek().offset;
    if (take("**")) return binary(Operator::kPower, place, std::move(value), deeper(&Parser::unary));
    return value;
  }

  Node atom() {
    const Token& token = peek();
    if (take("(")) return sequence(")", false);
    if (take("[")) return sequence("]", true);
    if (token.kind != Token::Kind::kLiteral && token.kind != Token::Kind::kWord) throw unexpected("a value");
    ++next_;
    if (token.kind == Token::Kind::kLiteral) return {.offset = token.offset, .literal = token.literal};
    if (!take("(")) return {.kind = Kind::kName, .offset = token.offset, .name = std::string(token.text)};
    Node call{.kind = Kind::kCall, .offset = token.offset, .function = find_function(token.text)};
    if (call.function == nullptr) {
      throw PlacedFault(token.offset, "the function '" + std::string(token.text) + "' is not supported");
    }
    Node arguments = sequence(")", true);
    if (arguments.kind == Kind::kComprehension) {
      adopt(call, std::move(arguments));
    } else {
      for (Node& argument : arguments.children) adopt(call, std::move(argument));
    }
    return call;
  }

  // A list, a comprehension or, unless `always_list`, one value with no comma.
  Node sequence(std::string_view closer, bool always_list) {
    Node list{Kind::kList, peek().offset};
    if (!closer.empty() && take(closer)) return list;
    Node first = deeper(&Parser::expression);
    if (at("for")) return comprehension(std::move(first), closer);
    if (!always_list && take(closer)) return first;
    adopt(list, std::move(first));
    while (take(",") && !at(closer)) adopt(list, deeper(&Parser::expression));
    expect(closer);
    return list;
  }

  Node comprehension(Node element, std::string_view closer) {
    Node node{Kind::kComprehension, element.offset};
    adopt(node, std::move(element));
    while (take("for")) {
      Node loop{.kind = Kind::kFor, .offset = peek().offset, .name = std::string(peek().text)};
      if (!is_identifier(loop.name)) throw unexpected("a name");
      ++next_;
      expect("in");
      adopt(loop, deeper(&Parser::disjunction));
      adopt(node, std::move(loop));
      while (take("if")) adopt(node, deeper(&Parser::disjunction));
    }
    expect(closer);
    return node;
  }

  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
};

}  // namespace

Node parse_expression(std::string_view text) { return Parser(text).whole(); }

}  // namespace ocltune::custom
