#pragma once

#include "simcore/types/limits.h"
#include "simcore/world/input_checks.h"

namespace throng::input {

/// Sets how many people a source keeps. A negative count is the level's own.
struct SetPopulation {
  static constexpr const char* savedName = "setPopulation";

  std::string source;
  std::int32_t count = -1;

  static void fields(auto& self, auto field) {
    field("source", self.source);
    field("count", self.count);
  }

  Status check(const Pack& pack) const {
    if (!bringsPeople(pack, source)) {
      return Error{inQuotes(source) + " is no spawner, area or population manager"};
    }
    return require(std::cmp_less_equal(count, mostAgents),
                   "a population is at most " + std::to_string(mostAgents));
  }

  void apply(auto& sim) const { setPopulation(sim, source, count); }
};

}  // namespace throng::input
