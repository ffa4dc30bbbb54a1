#include "simcore/anim/condition.h"

#include <cmath>

#include <fast_float/fast_float.h>

namespace throng {
namespace {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

std::optional<float> numberIn(std::string_view text) {
  float number = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
  const bool isWhole = error == std::errc() && end == text.data() + text.size();
  return isWhole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace

Condition::Condition(std::string_view text, const AnimGraph& graph) {
  constexpr std::string_view joint = " and ";
  for (bool hasMore = !trimmed(text).empty(); hasMore && !fault_;) {
    const std::size_t end = text.find(joint);
    addClause(trimmed(text.substr(0, end)), graph);
    hasMore = end != std::string_view::npos;
    text.remove_prefix(hasMore ? end + joint.size() : 0);
  }
}

void Condition::addClause(std::string_view text, const AnimGraph& graph) {
  constexpr auto comparisons =
      std::to_array<std::string_view>({"<", "<=", ">", ">=", "=", "==", "!="});
  constexpr std::string_view negation = "not ";
  const std::size_t first = text.find_first_of("<>=!");
  std::string_view name = trimmed(text.substr(0, first));
  Clause clause;
  if (first != std::string_view::npos) {
    const std::size_t end = std::min(text.find_first_not_of("<>=!", first), text.size());
    const std::string_view sign = text.substr(first, end - first);
    const auto value = numberIn(trimmed(text.substr(end)));
    if (!value || std::ranges::count(comparisons, sign) == 0) {
      fault_ = {std::string(text)};
      return;
    }
    clause = {.value = *value,
              .holdsBelow = sign[0] == '<' || sign[0] == '!',
              .holdsAt = sign.ends_with('=') && sign[0] != '!',
              .holdsAbove = sign[0] == '>' || sign[0] == '!'};
  } else if (name.starts_with(negation)) {
    name = trimmed(name.substr(negation.size()));
    clause = {.holdsBelow = false, .holdsAt = true, .holdsAbove = false};
  }
  clause.parameter = graph.findParameter(name);
  if (clause.parameter == noIndex) {
    fault_ = name.empty() ? Fault{std::string(text)} : Fault{std::string(name), true};
  }
  clauses_.push_back(clause);
}

bool Condition::holds(const ParameterValues& parameterValues) const {
  return !fault_ && std::ranges::all_of(clauses_, [&](const Clause& clause) {
    const float reading = parameterValues[clause.parameter];
    return reading == clause.value
               ? clause.holdsAt
               : (reading < clause.value ? clause.holdsBelow : clause.holdsAbove);
  });
}

}  // namespace throng
