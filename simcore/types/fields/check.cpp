#include "simcore/types/fields/check.h"

#include <algorithm>
#include <cmath>

#include "simcore/base/text.h"

namespace throng {
namespace {

std::string describeValue(const Value& value) {
  if (value.isFlag()) {
    return value.flag() ? "true" : "false";
  }
  if (value.isNumber()) {
    return formatNumber(value.number());
  }
  if (value.isText()) {
    return "the text " + inQuotes(value.text());
  }
  if (value.isList()) {
    return "a list of " + std::to_string(value.list().size());
  }
  return value.isMap() ? "an object" : "null";
}

std::optional<ValueMismatch> require(bool isRight, const std::string& wanted, const Value& value) {
  if (isRight) {
    return std::nullopt;
  }
  return ValueMismatch{ValueMismatch::Kind::WrongType,
                       "must be " + wanted + ", not " + describeValue(value)};
}

std::optional<ValueMismatch> checkNumber(const Field& field, const Value& value) {
  const double number = value.number();
  if (field.kind == FieldKind::Integer && (!value.isNumber() || number != std::floor(number))) {
    return require(false, "a whole number", value);
  }
  if (!value.isNumber()) {
    return require(false, "a number", value);
  }
  if (number >= field.minimum && number <= field.maximum) {
    return std::nullopt;
  }
  return ValueMismatch{ValueMismatch::Kind::OutOfRange,
                       "must be from " + formatNumber(field.minimum) + " to " +
                           formatNumber(field.maximum) + ", not " + formatNumber(number)};
}

std::optional<ValueMismatch> checkNumbers(const Field& field, const Value& value) {
  const bool isInterval = field.kind == FieldKind::Interval;
  const Value::List& numbers = value.list();
  const bool isPair = isInterval || field.kind == FieldKind::Corner;
  if (numbers.size() != (isPair ? 2U : 3U)) {
    const char* pair = isInterval ? "[low, high]" : "[x, z]";
    return require(false, isPair ? pair : "[x, y, z]", value);
  }
  for (const Value& number : numbers) {
    if (auto mismatch = checkNumber(field, number)) {
      return mismatch;
    }
  }
  if (isInterval && numbers[0].number() > numbers[1].number()) {
    return ValueMismatch{ValueMismatch::Kind::OutOfRange, "must have its lower number first"};
  }
  return std::nullopt;
}

bool isColor(const std::string& text) {
  return text.empty() || (text.size() == 7 && text[0] == '#' &&
                          text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos);
}

}  // namespace

std::optional<ValueMismatch> findMismatch(const Field& field, const Value& value) {
  switch (field.kind) {
    case FieldKind::Flag:
      return require(value.isFlag(), "true or false", value);
    case FieldKind::Integer:
    case FieldKind::Number:
      return checkNumber(field, value);
    case FieldKind::Vector:
    case FieldKind::Point:
    case FieldKind::Corner:
    case FieldKind::Interval:
      return checkNumbers(field, value);
    case FieldKind::Text:
    case FieldKind::File:
    case FieldKind::Clip:
    case FieldKind::Bone:
    case FieldKind::Socket:
    case FieldKind::Material:
    case FieldKind::Part:
    case FieldKind::Build:
    case FieldKind::Output:
    case FieldKind::Input:
      return require(value.isText(), "text", value);
    case FieldKind::Choice:
      return require(std::ranges::count(field.choices, value.text()) > 0,
                     listAlternatives(field.choices), value);
    case FieldKind::Color:
      return require(value.isText() && isColor(value.text()), "a colour such as \"#3080c0\"",
                     value);
    case FieldKind::Reference:
      return require(value.isText(), "an object's id", value);
    case FieldKind::List:
      return require(value.isList(), "a list", value);
    case FieldKind::Entry:
      return require(value.isMap(), "an object", value);
  }
  return std::nullopt;
}

bool fits(const Field& field, const Value& value) {
  if (findMismatch(field, value)) {
    return false;
  }
  if (field.kind == FieldKind::List) {
    return std::ranges::all_of(value.list(),
                               [&](const Value& item) { return fits(field.item(), item); });
  }
  return std::ranges::all_of(value.map(), [&](const auto& member) {
    const Field* child = field.child(member.first);
    return child == nullptr || fits(*child, member.second);
  });
}

}  // namespace throng
