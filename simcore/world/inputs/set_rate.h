#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Sets how many people a source brings in each second. A negative rate is the level's own.
struct SetRate {
  static constexpr const char* savedName = "setRate";

  std::string source;
  float rate = -1;

  static void fields(auto& self, auto field) {
    field("source", self.source);
    field("rate", self.rate);
  }

  Status check(const Pack& pack) const {
    if (!bringsPeople(pack, source)) {
      return Error{inQuotes(source) + " is no spawner, area or population manager"};
    }
    return require(isWithin(rate, -1e6F, 1e6F), "a rate is at most 1,000,000 a second");
  }

  void apply(auto& sim) const { setRate(sim, source, rate); }
};

}  // namespace throng::input
