#include <unordered_map>

#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/spawning/internal.h"

namespace throng {
namespace {

/// With more looks than this, twins hardly ever meet.
constexpr double ampleVariety = 5000;
constexpr int lookTrials = 48;
constexpr std::size_t latestArrivals = 300;
constexpr float neighbourhood = 8;

/// Visits the latest arrivals and everyone in the neighbourhood who has this rig, some twice.
void forEachPeer(const Simulation& sim, const AnimSet& animSet, Vec3 position, const auto& visit) {
  const auto offer = [&](AgentIndex other) {
    if (sim.animSetOf(other).rig == animSet.rig) {
      visit(other);
    }
  };
  const std::span<const AgentIndex> living = sim.agents.living();
  std::ranges::for_each(living.last(std::min(living.size(), latestArrivals)), offer);
  sim.grid.forEachWithin(position, neighbourhood,
                         [&](const Neighbor& other) { offer(other.agent); });
}

std::uint64_t signatureOf(const Simulation& sim, AgentIndex agent) {
  return signatureOf(sim.animSetOf(agent), sim.identityOf(agent).look);
}

}  // namespace

std::uint32_t dealLook(Simulation& sim, Index archetype, Vec3 position, std::uint32_t first) {
  const AnimSet& animSet = sim.pack.animSets[archetype];
  if (const double variety = varietyOf(animSet); variety <= 1 || variety > ampleVariety) {
    return first;
  }
  std::pmr::unordered_map<std::uint64_t, float> distances(sim.scratch.memory());
  forEachPeer(sim, animSet, position, [&](AgentIndex other) {
    const float distance = glm::distance(positionOf(sim, other), position);
    float& least = distances.try_emplace(signatureOf(sim, other), distance).first->second;
    least = std::min(least, distance);
  });

  // The build and the props are kept, so that dealing does not change how common each is.
  const auto keepsOdds = [&](std::uint32_t look) {
    bool isSame = animSet.wardrobe.buildOf(look) == animSet.wardrobe.buildOf(first);
    for (std::size_t set = 0; isSame && set < animSet.appearance->attachments.size(); ++set) {
      isSame = attachmentOf(*animSet.appearance, set, look) ==
               attachmentOf(*animSet.appearance, set, first);
    }
    return isSame;
  };
  std::uint32_t best = first;
  float farthest = -1;
  int trials = 0;
  for (std::uint64_t draw = 0; draw < std::uint64_t{16} * lookTrials && trials < lookTrials;
       ++draw) {
    const auto look =
        draw == 0 ? first : static_cast<std::uint32_t>(scramble(first + (draw << 32U)));
    if (!keepsOdds(look)) {
      continue;
    }
    ++trials;
    const auto twin = distances.find(signatureOf(animSet, look));
    if (twin == distances.end()) {
      return look;
    }
    if (twin->second > farthest) {
      farthest = twin->second;
      best = look;
    }
  }
  return best;
}

std::pmr::vector<Vec3> spotsOfTwins(Simulation& sim, AgentIndex agent) {
  constexpr float longestStroll = 20;
  std::pmr::vector<Vec3> spots(sim.scratch.memory());
  const AnimSet& animSet = sim.animSetOf(agent);
  if (const double variety = varietyOf(animSet); variety <= 1 || variety > ampleVariety) {
    return spots;
  }
  const Vec3 here = positionOf(sim, agent);
  const std::uint64_t own = signatureOf(sim, agent);
  forEachPeer(sim, animSet, here, [&](AgentIndex other) {
    const Target& target = targetOf(sim, other);
    const Vec3 spot =
        target.approach == Approach::Stand ? positionOf(sim, other) : target.spot.position;
    if (other != agent && glm::distance(spot, here) < longestStroll &&
        signatureOf(sim, other) == own) {
      spots.push_back(spot);
    }
  });
  return spots;
}

}  // namespace throng
