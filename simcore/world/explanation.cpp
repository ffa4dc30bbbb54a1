#include "simcore/world/explanation.h"

#include "simcore/anim/agent_mix.h"

namespace throng {
namespace {

std::string dutyOf(const Pack& pack, const AgentView& agent, const AgentPlan& plan) {
  const bool stands = agent.activity == Activity::AtPost;
  if (plan.route == noIndex || plan.routePoint == noIndex) {
    return stands ? "At its post." : "Going back to its post.";
  }
  return (stands ? "Stopped at point " : "Heading for point ") + std::to_string(plan.routePoint) +
         " of " + titleOf(pack.routes[plan.route]) + ".";
}

std::string orderOf(const AgentView& agent) {
  switch (agent.order) {
    case Command::GoTo:
      return "Walking to where the game has sent it, at " + tenths(agent.speed) + " m/s.";
    case Command::Follow:
      return "Following someone, as the game has told it to.";
    case Command::Take:
      return agent.isAlive() ? "The game has taken it over." : "Dead, and the game has its body.";
    default:
      return "Staying where the game has left it, until it is released.";
  }
}

/// Returns what a stimulus or a scene has the agent doing, or an empty text.
std::string reactionOf(const Pack& pack, const AgentView& agent, const AgentPlan& plan) {
  const std::vector<std::uint32_t>& partners = plan.partners;
  std::string company = partners.size() == 1 ? " with person " : " with persons ";
  for (const std::uint32_t& partner : partners) {
    company += std::to_string(partner) + (&partner != &partners.back() ? ", " : "");
  }
  if (plan.isGoingBack) {
    return "Going back to where it stood.";
  }
  if (plan.sceneAhead != noIndex) {
    const std::string& scene = titleOf(*pack.behaviors[plan.sceneAhead]);
    return partners.empty() ? "Waiting for someone to be free for " + scene + "."
                            : "Taking its place for " + scene + company + ".";
  }
  if (plan.sceneRole != nullptr) {
    return "In " + titleOf(*pack.behaviors[agent.behavior]) + company +
           (plan.sceneRole->name.empty() ? "" : ", as the " + plan.sceneRole->name) + ".";
  }
  if (plan.stimulus != noIndex && (agent.isPaused || agent.isPanicked)) {
    const std::string& stimulus = titleOf(pack.stimuli[plan.stimulus]);
    if (!agent.isPanicked) {
      return "Reacting to " + stimulus + ".";
    }
    return agent.destination != noIndex
               ? "Fleeing from " + stimulus + " to " +
                     titleOf(pack.destinations[agent.destination]) + "."
               : "Frightened by " + stimulus + ", with no destination to flee to.";
  }
  return {};
}

Sentences errandsOf(const Pack& pack, const AgentPlan& plan) {
  Sentences sentences;
  if (plan.isGoingHome) {
    sentences.emplace_back("It is leaving, because fewer people are wanted at this hour.");
  } else if (plan.sentBy != noIndex) {
    sentences.push_back("It was sent by " + titleOf(*pack.nodes[plan.sentBy].object) + ".");
  }
  if (plan.waitsForStaff) {
    sentences.emplace_back("Nobody is there to serve it. It waits 20 s at most.");
  }
  if (plan.avoided != noIndex) {
    sentences.push_back("It is keeping away from where " + titleOf(pack.stimuli[plan.avoided]) +
                        " was.");
  } else if (plan.isGoingRoundRing) {
    sentences.emplace_back("It is going round a ring of onlookers.");
  }
  return sentences;
}

std::string rideOf(const World& world, const AgentView& agent, const std::string& place) {
  const Link& link = world.pack().links[agent.ride.link];
  const Index rank = world.viewPlan(agent.handle)->placeInLine;
  return (agent.state() == "riding" ? "On "
                                    : "Number " + std::to_string(rank + 1) + " in line for ") +
         titleOf(link) + (place.empty() ? "." : ", on the way to " + place + ".");
}

std::string activityOf(const World& world, const AgentView& agent,
                       std::optional<float> secondsQueued) {
  const std::string place =
      agent.destination != noIndex ? titleOf(world.pack().destinations[agent.destination]) : "";
  const std::string_view state = agent.state();
  if (std::string reaction = reactionOf(world.pack(), agent, *world.viewPlan(agent.handle));
      !reaction.empty()) {
    return reaction;
  }
  if (agent.order != Command::None && agent.ride.link == noIndex) {
    return orderOf(agent);
  }
  if (agent.activity >= Activity::OnRoute && agent.isAlive() && agent.ride.link == noIndex) {
    return dutyOf(world.pack(), agent, *world.viewPlan(agent.handle));
  }
  if (state == "walking" && world.viewPlan(agent.handle)->isStrolling) {
    return "Strolling in " + place + ".";
  }
  if (state == "walking" || state == "panicking") {
    return (agent.isPanicked ? "Fleeing" : "Walking") + (place.empty() ? "" : " to " + place) +
           " at " + tenths(agent.speed) + " m/s.";
  }
  if (state == "boarding" || state == "riding") {
    return rideOf(world, agent, place);
  }
  if (state == "queueing") {
    const std::vector<AgentPlace> queue =
        world.viewDestination(world.viewPlan(agent.handle)->destination).queue;
    return "Number " +
           std::to_string(std::ranges::find(queue, agent.handle, &AgentPlace::handle) -
                          queue.begin() + 1) +
           " in the queue for " + place +
           (secondsQueued ? ", after " + whole(*secondsQueued) + " s." : ".");
  }
  if (const auto wait = world.viewPlan(agent.handle)->waitForRoom) {
    return "Has waited " + whole(*wait) + " s for room. People get in by the order that they came.";
  }
  if (agent.waitReason == Refusal::Frightening) {
    return "Waiting until it dares to go back, since its way leads to a frightening place.";
  }
  if (agent.waitReason == Refusal::Blocked) {
    return "Has given up, because the way was blocked. It will try again.";
  }
  const std::map<std::string_view, std::string> others = {
      {"acting", "Stopped on the way to " + place + "."},
      {"using", "At " + place + "."},
      {"waiting", "Waiting, with nowhere to go."},
      {"gathering", "Waiting for its group."},
      {"staying", "Staying, at a place with no connections."},
      {"dead", "Dead."}};
  return others.at(state);
}

Sentences hindrancesOf(const AgentPlan& plan) {
  Sentences sentences;
  if (plan.isGivingWay) {
    sentences.emplace_back("It is giving way to a vehicle, or to someone with the right of way.");
  } else if (plan.isMakingWay) {
    sentences.emplace_back("It is making way for someone who has been held up for longer.");
  } else if (plan.isSqueezingPast) {
    sentences.emplace_back("It is held up, and is squeezing past.");
  }
  if (plan.blockedWays > 0) {
    sentences.push_back(
        "It is going round " +
        (plan.blockedWays == 1 ? "a way" : std::to_string(plan.blockedWays) + " ways") +
        " that it found blocked.");
  }
  if (plan.secondsStalled >= 10) {
    sentences.push_back("It has got no nearer for " + whole(plan.secondsStalled) +
                        " s, and gives up at 60.");
  }
  if (plan.isHeldAtLink) {
    sentences.emplace_back("There is no room at the far end.");
  }
  return sentences;
}

std::string clipsOf(const Pack& pack, const AgentView& agent) {
  const Rig& rig = *pack.animSets[agent.archetype].rig;
  const Mix mix = mixOf(pack.animAssets, agent);
  std::map<std::string, float> weights;
  for (const Layer& layer : mix.layers()) {
    for (const ClipTime& playing : layer.clips) {
      if (playing.clip == noIndex) {
        continue;
      }
      const std::string& name = rig.originalOf(playing.clip).name;
      weights[layer.mask.empty() ? name : "masked " + name] += playing.weight * layer.presence;
    }
  }
  std::string text;
  for (const auto& [name, weight] : weights) {
    if (weight >= 0.005F) {
      text.append(text.empty() ? "Playing " : ", ")
          .append(name)
          .append(" " + whole(100 * weight) + "%");
    }
  }
  text = text.empty() ? "Playing no clip" : text;
  if (const AnimSet& animSet = pack.animSets[agent.archetype];
      animSet.hasStates(agent.locomotionState.style) && agent.machineState != noIndex) {
    text += ", in the state " + animSet.machine->nameOf(agent.machineState);
  }
  for (const Index overlay : agent.overlays) {
    text += overlay != noIndex ? ", under " + titleOf(pack.overlays[overlay]) : "";
  }
  return text + ".";
}

}  // namespace

Sentences explainAgent(const World& world, const AgentView& agent,
                       std::optional<float> secondsQueued) {
  const Pack& pack = world.pack();
  Sentences sentences = {activityOf(world, agent, secondsQueued)};
  if (const Index link = world.viewPlan(agent.handle)->nextLink;
      link != noIndex && agent.ride.link == noIndex) {
    sentences.push_back("Its quickest way is by " + titleOf(pack.links[link]) + ".");
  }
  std::ranges::move(errandsOf(pack, *world.viewPlan(agent.handle)), std::back_inserter(sentences));
  std::ranges::move(hindrancesOf(*world.viewPlan(agent.handle)), std::back_inserter(sentences));
  if (const AgentPlan plan = *world.viewPlan(agent.handle); plan.lane != noIndex) {
    sentences.push_back("Its best way is along " + titleOf(pack.lanes[plan.lane]) + ".");
  } else if (plan.hasDuty) {
    sentences.push_back((agent.person != noIndex ? "It is " : "It is a companion of ") +
                        titleOf(*plan.source) + ".");
  }
  if (agent.ride.stage == RideStage::Seated) {
    sentences.emplace_back("It is in one of the slots.");
  }
  if (agent.group != 0) {
    const auto size = std::ranges::count(world.livingAgents(), agent.group, &AgentPlace::group);
    sentences.push_back("One of a group of " + std::to_string(size) + ".");
  }
  if (agent.behavior != noIndex) {
    sentences.push_back("Its behaviour is " + titleOf(*pack.behaviors[agent.behavior]) + ".");
  }
  if (!agent.isSeen) {
    sentences.emplace_back("No player can see it.");
  }
  if (agent.isAlive() && agent.health < pack.archetypes[agent.archetype].health) {
    sentences.push_back("Hurt, with " + whole(agent.health) + " health left.");
  }
  sentences.push_back(clipsOf(pack, agent));
  return sentences;
}

}  // namespace throng
