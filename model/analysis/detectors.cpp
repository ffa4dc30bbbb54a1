#include "model/analysis/detectors.h"

#include <numeric>

#include "model/analysis/sentences.h"
#include "simcore/pack/level_rules.h"
#include "simcore/types/objects/set_enabled.h"

namespace throng::inline model {
namespace {

using Kind = Finding::Kind;

constexpr float samePlace = 6;     // Metres.
constexpr double forgetting = 20;  // Seconds, as are the next seven.
constexpr float heldUpFor = 3;
constexpr float stuckFor = 20;
constexpr float strandedFor = 10;
constexpr float turnedAwayFor = 45;
constexpr float fullFor = 45;
constexpr float shortestEndlessWait = 60;
constexpr float longestWait = 600;
constexpr std::size_t smallestJam = 8;
constexpr float jamRadius = 2.5F;
constexpr float starvedAfter = 10;  // A number of choices.

Vec3 meanOf(const std::vector<Vec3>& points) {
  return std::accumulate(points.begin(), points.end(), Vec3(0)) / static_cast<float>(points.size());
}

std::vector<Vec3> near(const auto& points, Vec3 centre, float radius) {
  std::vector<Vec3> found;
  std::ranges::copy_if(points, std::back_inserter(found), [&](Vec3 point) {
    return glm::distance(point, centre) < radius && isOnSameFloor(point, centre);
  });
  return found;
}

}  // namespace

void Detectors::consider(const Event& event) {
  if (event.kind == EventKind::DestinationChosen) {
    findStarved(event);
  } else if (event.kind == EventKind::Spawned && world_.tick() > 1) {
    findSpawnInView(event);
  }
}

void Detectors::runPeriodicChecks(float seconds) {
  std::erase_if(stats_.open, [&](const Finding& finding) {
    return finding.kind != Kind::Starved && finding.kind != Kind::Twins &&
           finding.time < world_.seconds() - forgetting;
  });
  const std::vector<AgentPlace> agents = world_.livingAgents();
  findJams(agents);
  findStrays(agents);
  findFullQueues(seconds);
  findBlockedVehicles();
  findByEye(agents);
}

void Detectors::findBlockedVehicles() {
  for (const VehicleView& view : world_.vehicles()) {
    if (const Vehicle& vehicle = pack_.vehicles[view.vehicle];
        view.secondsBlocked >= shortestEndlessWait) {
      raise(Kind::Stuck, view.position, vehicle.id,
            [&] { return titleOf(vehicle) + " has been kept from moving for a minute."; });
    }
  }
}

void Detectors::findJams(std::span<const AgentPlace> agents) {
  std::map<std::uint64_t, std::vector<Vec3>> cells;
  for (const AgentPlace& agent : agents) {
    if (const AgentStats& track = stats_.agentStats[agent.handle.index];
        track.slowFor >= heldUpFor) {
      cells[cellKeyOf(track.trail[0], jamRadius)].push_back(track.trail[0]);
    }
  }
  for (const auto& [key, own] : cells) {
    const Vec3 centre = meanOf(own);
    std::vector<Vec3> held;
    for (int index = 0; index < 9; ++index) {
      const auto cell = cells.find(
          cellKeyOf(centre + Vec3(index % 3 - 1, 0, index / 3 - 1) * jamRadius, jamRadius));
      if (cell != cells.end()) {
        std::ranges::copy(near(cell->second, centre, jamRadius), std::back_inserter(held));
      }
    }
    if (held.size() >= smallestJam) {
      // The jam's cause is where agents get free of it.
      const std::vector<Vec3> heads = near(stats_.escapes, meanOf(held), 2 * jamRadius);
      raise(Kind::Jam, meanOf(heads.empty() ? held : heads), {}, [&] {
        return "A jam: " + std::to_string(held.size()) +
               " people are held up. More come this way than can get through.";
      });
    }
  }
}

void Detectors::findStrays(std::span<const AgentPlace> agents) {
  for (const AgentPlace& agent : agents) {
    const AgentStats& track = stats_.agentStats[agent.handle.index];
    if (track.stillFor >= stuckFor && findOpen(Kind::Jam, track.anchor, {}) == nullptr) {
      raise(Kind::Stuck, track.anchor, {},
            [&] {
              const Index destination = world_.viewPlan(agent.handle)->destination;
              return "Person " + std::to_string(agent.number) +
                     " is stuck, and has got no nearer to " +
                     (destination != noIndex ? titleOf(pack_.destinations[destination])
                                             : "its goal") +
                     " for 20 s.";
            },
            {agent.number});
    }
    findEndlessWait(agent);
    // People are meant to wait for a frightening place.
    if (track.waitingFor >= strandedFor &&
        world_.viewAgent(agent.handle)->waitReason != Refusal::Frightening &&
        (track.waitingFor >= turnedAwayFor || !mayWaitEnd(agent.handle))) {
      raise(Kind::NowhereToGo, track.anchor, {},
            [&] { return "People have nowhere to go. " + whyNowhere(agent.handle); },
            {agent.number});
    }
  }
}

void Detectors::findEndlessWait(const AgentPlace& agent) {
  const AgentStats& track = stats_.agentStats[agent.handle.index];
  const auto raiseAfter = [&](float seconds, const std::string& doing) {
    if (track.unmovedFor >= seconds) {
      raise(Kind::Stuck, agent.position, {},
            [&] {
              return "Person " + std::to_string(agent.number) + " has " + doing + " for " +
                     formatNumber(std::round(seconds)) + " s.";
            },
            {agent.number});
    }
  };
  if (track.unmovedFor < shortestEndlessWait || track.state == AgentState::Walking) {
    return;
  }
  const AgentPlan plan = *world_.viewPlan(agent.handle);
  if (track.state == AgentState::Queueing) {
    const Destination& destination = pack_.destinations[plan.destination];
    const float turn = serviceTime(pack_, *pack_.animSets[agent.archetype].rig, destination);
    raiseAfter(std::clamp(3 * turn, shortestEndlessWait, longestWait),
               "not moved up in the queue for " + titleOf(destination));
  } else if (track.state == AgentState::Boarding || track.state == AgentState::Riding) {
    const Link& link = pack_.links[plan.nextLink];
    const float turn = link.kind == Link::Kind::Open ? travelTimeOf(link, 1) : periodOf(link);
    raiseAfter(std::max(2 * turn, shortestEndlessWait),
               (track.state == AgentState::Riding ? "had no room to step off "
                                                  : "not moved up in the line for ") +
                   titleOf(link));
  } else if (track.state == AgentState::Gathering) {
    raiseAfter(longestWait, "waited for its group");
  } else if (track.state == AgentState::Acting) {
    raiseAfter(longestWait, "been stopped on its way by a behaviour");
  }
}

void Detectors::findFullQueues(float seconds) {
  for (std::size_t index = 0; index < pack_.destinations.size(); ++index) {
    const Destination& destination = pack_.destinations[index];
    const DestinationView view = world_.viewDestination(static_cast<Index>(index));
    const bool isFull = view.queuePlaces > 0 && 4 * std::ssize(view.queue) >= 3 * view.queuePlaces;
    DestinationStats& visits = stats_.visits[index];
    visits.fullFor = std::clamp(visits.fullFor + (isFull ? seconds : -2 * seconds), 0.0F, fullFor);
    if (visits.fullFor == fullFor) {
      raise(Kind::QueueFull, destination.position, destination.id, [&] {
        return "The queue for " + titleOf(destination) +
               " is always full. More come than it can serve.";
      });
    }
  }
}

void Detectors::findStarved(const Event& choice) {
  const Index stop = world_.viewPlan(choice.handle).value_or(AgentPlan()).lastStop;
  if (stop == noIndex) {
    return;
  }
  for (const Reference& way : pack_.destinations[stop].nextDestinations) {
    if (way.index == noIndex || stats_.visits[way.index].chosen > 0 ||
        stats_.visits[way.index].passedOver < starvedAfter) {
      continue;
    }
    const Destination& destination = pack_.destinations[way.index];
    raise(Kind::Starved, destination.position, destination.id, [&] {
      const Refusal obstacle = permanentRefusal(choice.handle, choice.archetype, way.index);
      return "Nobody chooses " + titleOf(destination) + ". " +
             (obstacle == Refusal::None
                  ? "Other places always win."
                  : explain(obstacle, titleOf(destination), pack_.archetypes[choice.archetype]));
    });
  }
}

void Detectors::findSpawnInView(const Event& spawn) {
  const Vec3 head = spawn.position + Vec3(0, headHeight, 0);
  const auto sees = [&](const PlayerState& player) {
    return player.hasInView(head - Vec3(0, headHeight, 0)) &&
           !pack_.collisionMesh->blocks(player.eye(), head);
  };
  const Object* source = world_.viewPlan(spawn.handle).value_or(AgentPlan()).source;
  if (source != nullptr && std::ranges::any_of(world_.players(), sees)) {
    raise(Kind::SpawnInView, spawn.position, source->id,
          [&] { return titleOf(*source) + " spawned someone in plain view of a player."; },
          {spawn.agent});
  }
}

Refusal Detectors::permanentRefusal(AgentHandle agent, Index archetype, Index destination) const {
  const Destination& place = pack_.destinations[destination];
  if (!world_.switches().destinations[destination]) {
    return Refusal::Disabled;
  }
  if (!admits(pack_.archetypes, place, archetype)) {
    return Refusal::NotAdmitted;
  }
  if (!world_.canReach(agent, destination)) {
    return Refusal::Unreachable;
  }
  return place.frequency > 0 ? Refusal::None : Refusal::NoWeight;
}

bool Detectors::mayWaitEnd(AgentHandle agent) const {
  const auto isSwitched = [&](const Reference& way) {
    return std::ranges::any_of(pack_.nodes, [&](const ScriptNode& node) {
      const auto* toggle = node.as<SetEnabled>();
      return toggle != nullptr && std::ranges::count(toggle->targets, way.id, &Reference::id) > 0;
    });
  };
  const Refusal reason = world_.viewAgent(agent)->waitReason;
  return reason >= Refusal::DoneRecently ||
         (reason == Refusal::Disabled &&
          std::ranges::any_of(world_.viewPlan(agent)->options, isSwitched));
}

std::string Detectors::whyNowhere(AgentHandle agent) const {
  const AgentView view = *world_.viewAgent(agent);
  if (const AgentPlan plan = *world_.viewPlan(agent); plan.hasDuty) {
    return titleOf(*plan.source) + " cannot get to its " +
           (plan.route != noIndex ? "route." : "post.");
  }
  std::string why;
  const std::span<const Reference> ways = world_.viewPlan(agent)->options;
  for (const Reference& way : ways.first(std::min<std::size_t>(ways.size(), 3))) {
    const Refusal obstacle =
        way.index != noIndex ? permanentRefusal(agent, view.archetype, way.index) : Refusal::None;
    if (const Refusal refusal = obstacle == Refusal::None ? view.waitReason : obstacle;
        way.index != noIndex && refusal != Refusal::None) {
      why.append(why.empty() ? "" : " ")
          .append(explain(refusal, titleOf(pack_.destinations[way.index]),
                          pack_.archetypes[view.archetype]));
    }
  }
  return why.empty() ? "No connection leads on from here." : why;
}

std::string Detectors::describePlace(Vec3 position) const {
  // A floor away counts for more than its height.
  const Vec3 weights(1, 5, 1);
  const Object* nearest = nullptr;
  Vec3 offset(0);
  const auto consider = [&](const Object& place, Vec3 at) {
    if (nearest == nullptr ||
        glm::length((at - position) * weights) < glm::length(offset * weights)) {
      nearest = &place;
      offset = at - position;
    }
  };
  for (const Destination& destination : pack_.destinations) {
    consider(destination, destination.position);
  }
  for (const Link& link : pack_.links) {
    consider(link, link.position);
    consider(link, link.end);
  }
  const float metres = std::round(glm::length(offset));
  return nearest == nullptr ? ""
         : metres <= 2      ? " This is at " + titleOf(*nearest) + "."
                       : " This is " + formatNumber(metres) + " m from " + titleOf(*nearest) + ".";
}

std::vector<std::uint32_t> Detectors::peopleOf(const Finding& finding) const {
  std::vector<AgentPlace> agents = world_.livingAgents();
  std::erase_if(agents, [&](const AgentPlace& agent) {
    const AgentStats& track = stats_.agentStats[agent.handle.index];
    if (finding.kind == Kind::QueueFull) {
      return track.state != AgentState::Queueing ||
             world_.viewPlan(agent.handle)->destination !=
                 findById(pack_.destinations, finding.object);
    }
    return finding.kind != Kind::Jam || track.slowFor < heldUpFor ||
           glm::distance(agent.position, finding.position) > 3 * jamRadius ||
           !isOnSameFloor(agent.position, finding.position);
  });
  std::ranges::stable_sort(agents, {}, [&](const AgentPlace& agent) {
    return glm::distance(agent.position, finding.position);
  });
  std::vector<std::uint32_t> numbers;
  std::ranges::transform(agents, std::back_inserter(numbers), &AgentPlace::number);
  return numbers;
}

Finding* Detectors::findOpen(Kind kind, Vec3 position, const Id& object) {
  const auto found = std::ranges::find_if(stats_.open, [&](const Finding& finding) {
    return finding.kind == kind && finding.object == object &&
           (!object.empty() || (glm::distance(finding.position, position) < samePlace &&
                                isOnSameFloor(finding.position, position)));
  });
  return found != stats_.open.end() ? &*found : nullptr;
}

void Detectors::raise(Kind kind, Vec3 position, const Id& object,
                      const std::function<std::string()>& message,
                      std::vector<std::uint32_t> people) {
  constexpr std::size_t mostOpen = 200;
  if (Finding* open = findOpen(kind, position, object)) {
    open->time = world_.seconds();
    stepFindings_.ongoing.push_back({kind, open->time, position, object, open->message});
  } else if (stats_.open.size() < mostOpen && world_.tick() > 0) {
    Finding finding{kind, world_.seconds(), position, object, message()};
    if (kind != Kind::Starved && kind != Kind::QueueFull) {
      finding.message += describePlace(position);
    }
    finding.people = people.empty() ? peopleOf(finding) : std::move(people);
    stats_.open.push_back(finding);
    stepFindings_.raised.push_back(std::move(finding));
  }
}

}  // namespace throng::inline model
