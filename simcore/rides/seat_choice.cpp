#include "simcore/rides/seat_choice.h"

#include <optional>

namespace throng {
namespace {

bool isFree(const Simulation& sim, Index seat) {
  return sim.places.seats[seat].owner == noIndex;
}

/// How many free seats lie together with this one, up to `wanted`.
int runAt(const Simulation& sim, Index seat, int wanted) {
  std::array<Index, 12> run{seat};
  const int most = std::min(wanted, static_cast<int>(run.size()));
  int count = 1;
  for (int at = 0; at < count; ++at) {
    for (const Index next : sim.layout.seats[run[at]].neighbors) {
      if (count < most && isFree(sim, next) &&
          std::ranges::count(std::span(run).first(count), next) == 0) {
        run[count++] = next;
      }
    }
  }
  return count;
}

std::optional<float> distanceToMates(const Simulation& sim, Slot slot, Index seat) {
  std::optional<float> least;
  for (const Slot mate : sim.partyOf(slot)) {
    if (const Index other = sim.agents.ride[mate].ownSeat; other != noIndex) {
      least = std::min(least.value_or(noWay), glm::distance(sim.layout.seats[other].position,
                                                            sim.layout.seats[seat].position));
    }
  }
  return least;
}

/// The lower, the better.
float drawbackOf(const Simulation& sim, Slot slot, Index seat) {
  const SeatPlace& place = sim.layout.seats[seat];
  const Party party = sim.partyOf(slot);
  const auto strangers = std::ranges::count_if(place.neighbors, [&](Index other) {
    const Slot owner = sim.places.seats[other].owner;
    return owner != noIndex && sim.partyOf(owner).leader() != party.leader();
  });
  const bool isCutOff =
      !sim.graph().connects(sim.layout.goals[sim.agents.errand[slot].destination], place.approach);
  // Its own taste settles a tie, but the end of a row is liked best.
  const auto taste =
      static_cast<float>(scramble(sim.agents.identity[slot].look + seat) % 1024) / 1024;
  const float drawback = (isCutOff ? 1e6F : 0) + static_cast<float>(strangers) + 0.1F * taste +
                         (place.neighbors.size() > 1 ? 0.2F : 0);
  if (const auto distance = distanceToMates(sim, slot, seat)) {
    return drawback + 100 * *distance;
  }
  return drawback - 10 * static_cast<float>(runAt(sim, seat, party.headcount()));
}

}  // namespace

bool takeSeat(Simulation& sim, Slot slot) {
  Index best = noIndex;
  float least = noWay;
  for (const Index seat : sim.layout.seatsOf(sim.agents.errand[slot].destination)) {
    if (const float drawback = isFree(sim, seat) ? drawbackOf(sim, slot, seat) : noWay;
        drawback < least) {
      least = drawback;
      best = seat;
    }
  }
  if (best != noIndex) {
    sim.places.seats[best].owner = slot;
    sim.agents.ride[slot].ownSeat = best;
  }
  return best != noIndex;
}

void giveUpSeat(Simulation& sim, Slot slot) {
  if (sim.agents.rideOf(slot).ownSeat != noIndex) {
    sim.places.seats[std::exchange(sim.agents.ride[slot].ownSeat, noIndex)].owner = noIndex;
  }
}

}  // namespace throng
