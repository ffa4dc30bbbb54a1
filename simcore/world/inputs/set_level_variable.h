#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Sets one of the variables in the level's settings.
struct SetLevelVariable {
  static constexpr const char* savedName = "setVariable";

  std::string name;
  float value = 0;

  static void fields(auto& self, auto field) {
    field("name", self.name);
    field("value", self.value);
  }

  Status check(const Pack& pack) const {
    if (pack.settings.findVariable(name) == noIndex) {
      return Error{"the level has no variable " + inQuotes(name)};
    }
    return require(std::isfinite(value), "a variable needs a finite value");
  }

  void apply(auto& sim) const { setVariable(sim, sim.pack.settings.findVariable(name), value); }
};

}  // namespace throng::input
