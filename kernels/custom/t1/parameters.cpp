#include <algorithm>
#include <array>
#include <set>

#include "kernels/custom/expression/syntax.hpp"
#include "kernels/custom/t1/sections.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::custom {
namespace {

using Type = TunedParameter::Type;

constexpr std::size_t kMostParameters = 200;

Value value_from(const Datum& datum, Type type) {
  if (type == Type::kInteger) return datum.integer();
  if (type == Type::kReal) return Datum(datum.real()).describe();
  const std::string text = datum.is_number() ? datum.describe() : datum.text();
  // It becomes one #define line, and is stored without blanks at its ends.
  if (std::any_of(text.begin(), text.end(), [](unsigned char letter) { return letter < ' '; }) ||
      text.ends_with('\\') || text.starts_with(' ') || text.ends_with(' ')) {
    throw Fault("a value must be one line, with no blank at its ends and no backslash last");
  }
  return parse_value(text);
}

std::optional<Value> read_default(const Field& field, const TunedParameter& parameter) {
  for (const Field& given : field.one_or_many()) {
    const Value value = parameter.type == Type::kText
                            ? parse_value(given.text())
                            : given.expression({}).evaluate_as(
                                  [&](const Datum& one) { return value_from(one, parameter.type); });
    // Real files have defaults that are not among their values.
    if (contains(parameter.values, value)) return value;
  }
  return std::nullopt;
}

TunedParameter read_parameter(const Field& field, Surroundings& surroundings) {
  static const std::vector<std::string> type_names = {"int", "uint", "bool", "float", "double", "string"};
  constexpr std::array kTypes = {Type::kInteger, Type::kInteger, Type::kInteger,
                                 Type::kReal,    Type::kReal,    Type::kText};
  const std::size_t type = field.at("Type").choice(type_names);
  TunedParameter parameter{field.at("Name").text(), kTypes.at(type)};
  if (!is_identifier(parameter.name)) {
    throw field.at("Name").error("'" + parameter.name + "' cannot name a macro; use letters, digits and _");
  }
  const Datum values = field.at("Values").expression(surroundings.fixed).evaluate_as([&](const Datum& given) {
    Datum list = given.is_list() ? given : Datum(Datum::List{given});
    if (list.list().empty()) throw Fault("the list is empty; give at least one value");
    std::set<Value> seen;
    for (const Datum& datum : list.list()) {
      Value value = value_from(datum, parameter.type);
      if (type_names[type] == "uint" && datum.real() < 0)
        throw Fault("a uint cannot be negative; use the Type int");
      if (seen.insert(value).second) parameter.values.push_back(std::move(value));
    }
    return list;
  });
  if (!surroundings.fixed.constants.emplace(parameter.name, values).second) {
    throw field.at("Name").error("the name " + parameter.name + " is already in use; choose another");
  }
  surroundings.per_configuration.variables.push_back(parameter.name);
  if (const auto given = field.find("Default")) parameter.preferred = read_default(*given, parameter);
  return parameter;
}

}  // namespace

std::vector<TunedParameter> read_parameters(const Field& space, Surroundings& surroundings) {
  const Field list = space.at("TuningParameters");
  std::vector<TunedParameter> parameters;
  std::size_t values = 0;
  for (const Field& field : space.items("TuningParameters")) {
    parameters.push_back(read_parameter(field, surroundings));
    values += surroundings.fixed.constants.at(parameters.back().name).weight() - 1;
    if (parameters.size() > kMostParameters || values > kLongestList) {
      throw list.error("more than 200 parameters, or 100000 values in all; list fewer");
    }
  }
  return parameters;
}

}  // namespace ocltune::custom
