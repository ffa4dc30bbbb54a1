#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/seats/internal.h"

namespace throng {
namespace {

bool isSeatFree(const Simulation& sim, Index seat) {
  return sim.seats->holders[seat].owner == noIndex;
}

/// Returns how many free seats lie together with this one, up to `wanted`.
int freeSeatsTogether(const Simulation& sim, Index seat, int wanted) {
  std::array<Index, 12> run{seat};
  const int most = std::min(wanted, static_cast<int>(run.size()));
  int count = 1;
  for (int at = 0; at < count; ++at) {
    for (const Index next : sim.layout.seats[run[at]].neighbors) {
      if (count < most && isSeatFree(sim, next) &&
          std::ranges::count(std::span(run).first(count), next) == 0) {
        run[count++] = next;
      }
    }
  }
  return count;
}

std::optional<float> distanceToMates(const Simulation& sim, AgentIndex agent, Index seat) {
  std::optional<float> least;
  for (const AgentIndex mate : partyOf(sim, agent)) {
    if (const Index other = seatUseOf(sim, mate).claimed; other != noIndex) {
      least = std::min(least.value_or(noWay), glm::distance(sim.layout.seats[other].position,
                                                            sim.layout.seats[seat].position));
    }
  }
  return least;
}

/// Scores a seat for an agent. Lower is better.
float drawbackOf(const Simulation& sim, AgentIndex agent, Index seat) {
  const SeatPlace& place = sim.layout.seats[seat];
  const Party party = partyOf(sim, agent);
  const auto strangers = std::ranges::count_if(place.neighbors, [&](Index other) {
    const AgentIndex owner = sim.seats->holders[other].owner;
    return owner != noIndex && partyOf(sim, owner).leader() != party.leader();
  });
  const bool isCutOff = sim.navigation.isSeatClosed(goalOf(sim, agent).destination, seat);
  // People like the end of a row best, and each one's own taste settles a tie.
  const auto taste = static_cast<float>(scramble(sim.identityOf(agent).look + seat) % 1024) / 1024;
  const float drawback = (isCutOff ? 1e6F : 0) + static_cast<float>(strangers) + 0.1F * taste +
                         (place.neighbors.size() > 1 ? 0.2F : 0);
  if (const auto distance = distanceToMates(sim, agent, seat)) {
    return drawback + 100 * *distance;
  }
  return drawback - 10 * static_cast<float>(freeSeatsTogether(sim, seat, party.headcount()));
}

}  // namespace

bool takeSeat(Simulation& sim, AgentIndex agent) {
  assert(!hasSeat(sim, agent));
  Index best = noIndex;
  float least = noWay;
  for (const Index seat : sim.layout.seatsOf(goalOf(sim, agent).destination)) {
    if (const float drawback = isSeatFree(sim, seat) ? drawbackOf(sim, agent, seat) : noWay;
        drawback < least) {
      least = drawback;
      best = seat;
    }
  }
  if (best != noIndex) {
    ownSeats(sim).holders[best].owner = agent;
    ownSeats(sim).uses[agent].claimed = best;
  }
  return best != noIndex;
}

void giveUpSeat(Simulation& sim, AgentIndex agent) {
  if (hasSeat(sim, agent)) {
    SeatState& own = ownSeats(sim);
    own.holders[std::exchange(own.uses[agent].claimed, noIndex)].owner = noIndex;
  }
}

}  // namespace throng
