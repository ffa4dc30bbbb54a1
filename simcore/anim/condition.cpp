#include "simcore/anim/condition.h"

#include <cmath>
#include <utility>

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

/// Sums up the clauses of a condition, one by one.
class Condition::Verdict {
 public:
  void add(const Clause& clause, float reading) {
    isEmpty_ = false;
    allHold_ = allHold_ && clause.holdsFor(reading);
    if (clause.endsAlternative) {
      anyHolds_ = std::exchange(allHold_, true) || anyHolds_;
    }
  }
  bool holds() const { return isEmpty_ || anyHolds_; }

 private:
  bool isEmpty_ = true;
  bool allHold_ = true;
  bool anyHolds_ = false;
};

std::optional<Condition::Clause> Condition::parseClause(std::string_view text,
                                                        std::string_view& name) {
  constexpr auto comparisons =
      std::to_array<std::string_view>({"<", "<=", ">", ">=", "=", "==", "!="});
  constexpr std::string_view negation = "not ";
  const std::size_t first = text.find_first_of("<>=!");
  name = trimmed(text.substr(0, first));
  if (first != std::string_view::npos) {
    const std::size_t end = std::min(text.find_first_not_of("<>=!", first), text.size());
    const std::string_view sign = text.substr(first, end - first);
    const auto value = numberIn(trimmed(text.substr(end)));
    if (!value || std::ranges::count(comparisons, sign) == 0) {
      return std::nullopt;
    }
    return Clause{.value = *value,
                  .holdsBelow = sign[0] == '<' || sign[0] == '!',
                  .holdsAt = sign.ends_with('=') && sign[0] != '!',
                  .holdsAbove = sign[0] == '>' || sign[0] == '!'};
  }
  if (name.starts_with(negation)) {
    name = trimmed(name.substr(negation.size()));
    return Clause{.holdsBelow = false, .holdsAt = true, .holdsAbove = false};
  }
  return Clause();
}

template <class Add>
std::optional<Condition::Fault> Condition::parse(std::string_view text, Add add) {
  constexpr std::string_view conjunction = " and ";
  constexpr std::string_view disjunction = " or ";
  for (bool hasMore = !trimmed(text).empty(); hasMore;) {
    const std::size_t andAt = text.find(conjunction);
    const std::size_t end = std::min(andAt, text.find(disjunction));
    const std::string_view written = trimmed(text.substr(0, end));
    hasMore = end != std::string_view::npos;
    std::string_view name;
    std::optional<Clause> clause = parseClause(written, name);
    if (!clause || name.empty()) {
      return Fault{std::string(written)};
    }
    clause->endsAlternative = !hasMore || end != andAt;
    if (!add(name, *clause)) {
      return Fault{std::string(name), true};
    }
    text.remove_prefix(hasMore ? end + (end == andAt ? conjunction : disjunction).size() : 0);
  }
  return std::nullopt;
}

Condition::Condition(std::string_view text, const AnimGraph& graph)
    : fault_(parse(text, [&](std::string_view name, Clause clause) {
        clause.parameter = graph.findParameter(name);
        clauses_.push_back(clause);
        return clause.parameter != noIndex;
      })) {}

bool Condition::test(std::string_view text, const Reader& read) {
  Verdict verdict;
  const auto fault = parse(text, [&](std::string_view name, const Clause& clause) {
    const std::optional<float> reading = read(name);
    verdict.add(clause, reading.value_or(0));
    return reading.has_value();
  });
  return !fault && verdict.holds();
}

std::optional<Condition::Fault> Condition::findFault(std::string_view text, const Reader& read) {
  return parse(text, [&](std::string_view name, const Clause& /*clause*/) {
    return read(name).has_value();
  });
}

bool Condition::holds(const ParameterValues& parameterValues) const {
  if (fault_) {
    return false;
  }
  Verdict verdict;
  for (const Clause& clause : clauses_) {
    verdict.add(clause, parameterValues[clause.parameter]);
  }
  return verdict.holds();
}

}  // namespace throng
