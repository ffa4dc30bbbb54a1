#pragma once

#include <array>

#include "simcore/types/objects/anim_graph.h"

namespace throng {

/// The value of each built-in parameter, and then of each of a graph's own.
using ParameterValues =
    std::array<float, AnimGraph::builtInParameters.size() + AnimGraph::capacity>;

/// Clauses that are joined by "and" and "or", such as "speed > 1 and not isPanicked". "and" binds
/// more tightly.
class Condition {
 public:
  /// A syntax error or an unknown name in a condition's text.
  struct Fault {
    std::string text;
    bool isUnknownName = false;  ///< If false, `text` is a clause that cannot be parsed.
  };

  /// Returns the value that a name has, or nothing if it is unknown.
  using Reader = std::function<std::optional<float>(std::string_view name)>;

  /// Parses `text`. A condition with a fault never holds.
  Condition(std::string_view text, const AnimGraph& graph);

  /// Tests a text without keeping it, and without allocating. An empty one holds.
  static bool test(std::string_view text, const Reader& read);
  static std::optional<Fault> findFault(std::string_view text, const Reader& read);

  bool holds(const ParameterValues& parameterValues) const;
  const std::optional<Fault>& fault() const { return fault_; }

 private:
  struct Clause {
    Index parameter = noIndex;
    float value = 0;
    bool holdsBelow = true;
    bool holdsAt = false;
    bool holdsAbove = true;
    bool endsAlternative = true;  ///< It is the last, or "or" follows it.

    bool holdsFor(float reading) const {
      return reading == value ? holdsAt : (reading < value ? holdsBelow : holdsAbove);
    }
  };
  class Verdict;

  static std::optional<Clause> parseClause(std::string_view text, std::string_view& name);
  /// Calls `add(name, clause)` for each clause, which returns whether it knows the name.
  template <class Add>
  static std::optional<Fault> parse(std::string_view text, Add add);

  std::vector<Clause> clauses_;
  std::optional<Fault> fault_;
};

}  // namespace throng
