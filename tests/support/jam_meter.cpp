#include "tests/support/jam_meter.h"

#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"

namespace throng::test {
namespace {

/// Someone who has given up on a blocked way still wants to walk, and so counts. One who waits for
/// room or for a link does not.
bool isWalker(const Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  if (goal.activity == Activity::Waiting) {
    return goal.waitReason == Refusal::Blocked;
  }
  return goal.activity == Activity::Walking && !isCarried(sim, agent) && !isInLine(sim, agent) &&
         goal.waitingSince == never && !isPaused(sim, agent);
}

bool waitsAtDoor(const Simulation& sim, AgentIndex agent) {
  int people = 0;
  if (sim.motion->progress[agent].waypoint.door.isSet() ||
      jamPartOf(sim, agent).turn.stage != Turn::Stage::None) {
    sim.grid.forEachWithin(positionOf(sim, agent), 2, [&](const Neighbor& /*other*/) { ++people; });
  }
  return people > 8 || jamPartOf(sim, agent).turn.stage == Turn::Stage::Waiting;
}

/// A slanting lift may pass under the landing that it serves.
bool haveFloorBetween(const Simulation& sim, const Neighbor& a, const Neighbor& b) {
  const auto [low, high] = std::minmax(a.height, b.height);
  return high - low > 0.3F && sim.pack.collisionMesh->blocks(atHeight(a.position, high + 0.1F),
                                                             atHeight(a.position, low + 0.1F));
}

}  // namespace

void JamMeter::take(const World& world) {
  const Simulation& sim = world.internals();
  const Tick period = sim.ticksIn(0.1F);
  if (world.tick() % period != 0) {
    return;
  }
  // The grid holds everyone as they were before the step moved them.
  for (const Neighbor& own : sim.grid.all()) {
    const Vec3 here = atHeight(own.position, own.height);
    float nearest = 1;
    sim.grid.forEachWithin(here, 0.32F, [&](const Neighbor& other) {
      if (other.agent != own.agent && std::abs(other.height - own.height) < 1 &&
          !haveFloorBetween(sim, own, other)) {
        nearest = std::min(nearest, glm::distance(own.position, other.position));
        if (!isCarried(sim, own.agent) && !isCarried(sim, other.agent)) {
          closestOnFoot_ = std::min(closestOnFoot_, glm::distance(own.position, other.position));
        }
      }
    });
    closest_ = std::min(closest_, nearest);
    ++steps_;
    closeSteps_ += nearest < 0.32F ? 1 : 0;

    Track& track =
        tracks_.try_emplace(sim.identityOf(own.agent).number, Track{here, here, world.seconds()})
            .first->second;
    greatestJump_ = std::max(greatestJump_, std::abs(here.y - track.last.y));
    topSpeed_ = std::max(topSpeed_, glm::length(flat(here - track.last)) /
                                        (static_cast<float>(period) * sim.tickSeconds));
    track.last = here;
    if (!isWalker(sim, own.agent) || glm::distance(here, track.anchor) > 3) {
      track.anchor = here;
      track.anchoredAt = world.seconds();
      track.queued = 0;
    } else if (waitsAtDoor(sim, own.agent)) {
      track.queued += period * static_cast<double>(sim.tickSeconds);
    }
    longestStayUnqueued_ =
        std::max(longestStayUnqueued_, world.seconds() - track.anchoredAt - track.queued);
    longestStay_ = std::max(longestStay_, world.seconds() - track.anchoredAt);
  }
}

}  // namespace throng::test
