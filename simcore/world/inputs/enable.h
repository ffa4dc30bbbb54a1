#pragma once

#include "simcore/world/input_checks.h"

namespace throng::input {

/// Switches a destination, a queue point, a link or a volume.
struct Enable {
  static constexpr const char* savedName = "enable";

  std::string id;
  bool isEnabled = true;

  static void fields(auto& self, auto field) {
    field("id", self.id);
    field("isEnabled", self.isEnabled);
  }

  Status check(const Pack& pack) const {
    const Index object = findById(pack.objects, id);
    if (object == noIndex || !pack.objects[object].type->hasRole(role::switchable)) {
      return Error{"there is no " + std::string(role::switchable) + " " + inQuotes(id)};
    }
    return {};
  }

  void apply(auto& sim) const { setEnabled(sim, id, isEnabled); }
};

}  // namespace throng::input
