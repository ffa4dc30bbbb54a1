#include "simcore/crowd/behaviors.h"

#include "simcore/anim/playlist.h"

namespace throng {

bool startBehavior(Simulation& sim, Slot slot, const std::vector<BehaviorEntry>& entries) {
  Random& random = sim.agents.random[slot];
  std::vector<Index>& spent = sim.agents.spentBehaviors[slot];
  const int drawn = random.weighted(entries.size(), [&](std::size_t entry) {
    const Index behavior = entries[entry].behavior.index;
    const bool isUsable = behavior != noIndex && std::ranges::count(spent, behavior) == 0;
    return isUsable ? entries[entry].frequency : 0.0F;
  });
  if (drawn < 0) {
    return false;
  }
  const Index index = entries[drawn].behavior.index;
  if (entries[drawn].neverRepeat) {
    spent.push_back(index);
  }
  const PlayAnimation& behavior = sim.pack.behaviors[index];
  const float loopTime =
      behavior.loopTime * (1 + behavior.loopTimeVariation * random.between(-1, 1));
  sim.agents.action[slot] = {index, sim.tick, sim.after(playlistLength(behavior, loopTime)),
                             loopTime};
  sim.report(EventKind::BehaviorStarted, slot, sim.agents.errand[slot].destination, index);
  return true;
}

void advanceBehavior(Simulation& sim, Slot slot) {
  Action& action = sim.agents.action[slot];
  if (sim.tick >= action.end) {
    sim.report(EventKind::BehaviorEnded, slot, sim.agents.errand[slot].destination,
               action.behavior);
    action = {};
  }
}

}  // namespace throng
