#include "simcore/rides/lines.h"

#include "simcore/nav/walk.h"

namespace throng {
namespace {

float distanceTo(const Simulation& sim, Slot slot, const Transit& transit) {
  return glm::distance(sim.agents.position(slot), transit.entry.position);
}

/// Metres from the entry. People stand in file where there are lanes beside theirs, and otherwise
/// fan out. They leave room for those who come the other way.
float placeInLine(const Simulation& sim, const Transit& transit, Index rank) {
  const Link& link = sim.pack.links[transit.link];
  const auto ahead = static_cast<float>(rank);
  const float cabin = link.isLift() ? link.width * 0.7F + 0.5F : 0;
  const float front = std::max(cabin - glm::distance(transit.from, transit.entry.position),
                               transit.isShared ? 1.0F : 0.15F);
  return lanesOf(link) > 1 ? front + 0.6F * ahead : std::sqrt(square(front) + 0.42F * ahead);
}

bool isWithin(const Simulation& sim, Slot slot, const Transit& transit, float metres) {
  return distanceTo(sim, slot, transit) < metres &&
         isOnSameFloor(sim.agents.position(slot), transit.entry.position) &&
         canWalkStraight(sim.graph(), sim.footingOf(slot), transit.entry);
}

}  // namespace

void tidyLines(Simulation& sim) {
  for (Index index = 0; index < std::ssize(sim.places.lines); ++index) {
    std::vector<Slot>& line = sim.places.lines[index];
    const Transit& transit = sim.layout.transits[index];
    std::erase_if(line, [&](Slot slot) {
      const Ride& ride = sim.agents.ride[slot];
      return !sim.agents.isAlive(slot) || ride.transit != index || !ride.isInLine();
    });
    // Someone who cannot get to its place must not hold up those who are nearer.
    for (std::size_t rank = 1; rank < line.size(); ++rank) {
      if (distanceTo(sim, line[rank], transit) + 0.3F < distanceTo(sim, line[rank - 1], transit)) {
        std::swap(line[rank], line[rank - 1]);
      }
    }
    for (Index rank = 0; rank < std::ssize(line); ++rank) {
      sim.agents.ride[line[rank]].rank = rank;
      sim.agents.interrupt(line[rank]);
    }
  }
}

void joinLineIfNear(Simulation& sim, Slot slot) {
  Ride& ride = sim.agents.ride[slot];
  const Transit& transit = sim.layout.transits[ride.transit];
  std::vector<Slot>& line = sim.places.lines[ride.transit];
  const auto rank = static_cast<Index>(line.size());
  if (isWithin(sim, slot, transit, placeInLine(sim, transit, rank) + 2)) {
    ride.rank = rank;
    line.push_back(slot);
  }
}

float wayToPlaceInLine(const Simulation& sim, Slot slot) {
  const Ride& ride = sim.agents.ride[slot];
  const Transit& transit = sim.layout.transits[ride.transit];
  return distanceTo(sim, slot, transit) - placeInLine(sim, transit, ride.rank);
}

bool isAtTheFront(const Simulation& sim, Slot slot) {
  const Transit& transit = sim.layout.transits[sim.agents.ride[slot].transit];
  return isWithin(sim, slot, transit, placeInLine(sim, transit, 0) + 0.9F);
}

}  // namespace throng
