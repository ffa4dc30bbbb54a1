#pragma once

#include <array>

#include "simcore/types/objects/anim_graph.h"

namespace throng {

/// The value of each built-in parameter, and then of each of a graph's own.
using ParameterValues =
    std::array<float, AnimGraph::builtInParameters.size() + AnimGraph::capacity>;

/// Clauses that must all hold, such as "speed > 1 and not isPanicked".
class Condition {
 public:
  /// A syntax error or an unknown name in a condition's text.
  struct Fault {
    std::string text;
    bool isUnknownName = false;  ///< If false, `text` is a clause that cannot be parsed.
  };

  /// Parses `text`. A condition with a fault never holds.
  Condition(std::string_view text, const AnimGraph& graph);

  bool holds(const ParameterValues& parameterValues) const;
  const std::optional<Fault>& fault() const { return fault_; }

 private:
  struct Clause {
    Index parameter = noIndex;
    float value = 0;
    bool holdsBelow = true;
    bool holdsAt = false;
    bool holdsAbove = true;
  };

  void addClause(std::string_view text, const AnimGraph& graph);

  std::vector<Clause> clauses_;
  std::optional<Fault> fault_;
};

}  // namespace throng
