#pragma once

#include "simcore/crowd/agents.h"

namespace throng {

struct Vitals {
  float health = 0;
  Tick diedAt = never;
};

struct LifecycleState {
  struct Key;

  std::vector<Vitals> vitals;
};

}  // namespace throng
