#include "model/analysis/sentences.h"

#include "simcore/anim/agent_mix.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

std::string whole(double number) {
  return formatNumber(std::round(number));
}

std::string tenths(double number) {
  return formatNumber(std::round(number * 10) / 10);
}

std::string tell(const Pack& pack, const Decision& decision, const Archetype& archetype) {
  const auto title = [&](Index index) {
    return decision.isOfDestination() ? titleOf(pack.destinations[index])
                                      : titleOf(*pack.behaviors[index]);
  };
  float total = 0;
  std::string refusals;
  for (const Candidate& candidate : decision.candidates) {
    total += candidate.weight;
    if (candidate.refusal != Refusal::None && candidate.object != noIndex) {
      refusals.append(" ").append(explain(candidate.refusal, title(candidate.object), archetype));
    }
  }
  const auto chosen = std::ranges::find(decision.candidates, decision.chosen, &Candidate::object);
  if (decision.chosen == noIndex || chosen == decision.candidates.end()) {
    return decision.isOfDestination() ? "Found nowhere to go." + refusals : "";
  }
  const std::string odds = chosen->cost > 0
                               ? "the nearest or quickest"
                               : whole(100 * chosen->weight / std::max(total, 1e-9F)) + "%";
  return (decision.trigger == Trigger::Flight ? "Fled to " : "Chose ") + title(decision.chosen) +
         " (" + odds + ")." + refusals;
}

std::string tell(const Pack& pack, const Event& event) {
  const std::string place =
      event.destination != noIndex ? titleOf(pack.destinations[event.destination]) : "";
  switch (event.kind) {
    case EventKind::Spawned:
      return "Appeared.";
    case EventKind::QueueJoined:
      return "Joined the queue for " + place + ".";
    case EventKind::Reached:
      return "Reached " + place + ".";
    case EventKind::BehaviorStarted:
      return "Began " + titleOf(*pack.behaviors[event.behavior]) + ".";
    case EventKind::Died:
      return "Died.";
    case EventKind::Removed:
      return event.cause == Removal::Unseen ? "Was removed, having gone unseen."
                                            : "Left the level.";
    default:
      return {};
  }
}

std::string dutyOf(const Pack& pack, const AgentView& agent, const AgentPlan& plan) {
  const bool stands = agent.activity == Activity::AtPost;
  if (plan.route == noIndex || plan.routePoint == noIndex) {
    return stands ? "At its post." : "Going back to its post.";
  }
  return (stands ? "Stopped at point " : "Heading for point ") + std::to_string(plan.routePoint) +
         " of " + titleOf(pack.routes[plan.route]) + ".";
}

std::string activityOf(const World& world, const RunStats& stats, const AgentView& agent) {
  const std::string place =
      agent.destination != noIndex ? titleOf(world.pack().destinations[agent.destination]) : "";
  const std::string_view state = agent.state();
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
    const Link& link = world.pack().links[agent.ride.link];
    const Index rank = world.viewPlan(agent.handle)->placeInLine;
    return (state == "riding" ? "On " : "Number " + std::to_string(rank + 1) + " in line for ") +
           titleOf(link) + (place.empty() ? "." : ", on the way to " + place + ".");
  }
  if (state == "queueing") {
    const std::vector<AgentPlace> queue =
        world.viewDestination(world.viewPlan(agent.handle)->destination).queue;
    return "Number " +
           std::to_string(std::ranges::find(queue, agent.handle, &AgentPlace::handle) -
                          queue.begin() + 1) +
           " in the queue for " + place + ", after " + whole(stats.waitOf(world, agent.handle)) +
           " s.";
  }
  if (const auto wait = world.viewPlan(agent.handle)->waitForRoom) {
    return "Has waited " + whole(*wait) + " s for room. People get in by the order that they came.";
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
      const auto twin = std::ranges::find(rig.clips, playing.clip, &Clip::shortSteps);
      const std::string& name = (twin != rig.clips.end() ? *twin : rig.clips[playing.clip]).name;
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

std::string explain(Refusal refusal, const std::string& name, const Archetype& archetype) {
  // In the order of `Refusal`.
  constexpr auto reasons = std::to_array<const char*>(
      {"", " has no weight", " was disabled", " could not be reached", " does not admit ",
       " is avoided in a panic", " lay toward the danger", " was too like a recent stop",
       " had been given up on", " was the stop before", " had no room for the group", " was full",
       " had been done already", " needs a player nearer", " could not interrupt",
       " had been tried, and the way was blocked"});
  return name + reasons.at(static_cast<std::size_t>(refusal)) +
         (refusal == Refusal::NotAdmitted ? titleOf(archetype) : "") + ".";
}

Sentences describeStep(const World& world, std::uint32_t agent, const Archetype& archetype) {
  Sentences sentences;
  const auto tellOfEvents = [&](bool areEndings) {
    for (const Event& event : world.events()) {
      const bool isEnding = event.kind != EventKind::Spawned && event.kind != EventKind::Reached;
      if (event.agent == agent && isEnding == areEndings) {
        sentences.push_back(tell(world.pack(), event));
      }
    }
  };
  tellOfEvents(false);
  for (const Decision& decision : world.decisions()) {
    if (decision.agent == agent) {
      sentences.push_back(tell(world.pack(), decision, archetype));
    }
  }
  tellOfEvents(true);
  std::erase(sentences, "");
  return sentences;
}

Sentences describeAgent(const World& world, const RunStats& stats, const AgentView& agent) {
  const Pack& pack = world.pack();
  Sentences sentences = {activityOf(world, stats, agent)};
  if (const Index link = world.viewPlan(agent.handle)->nextLink;
      link != noIndex && agent.ride.link == noIndex) {
    sentences.push_back("Its quickest way is by " + titleOf(pack.links[link]) + ".");
  }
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

Sentences describeDestination(const World& world, const RunStats& stats, Index destination) {
  const DestinationStats visits =
      stats.visits.empty() ? DestinationStats() : stats.visits[destination];
  const int capacity = world.pack().destinations[destination].capacity;
  const DestinationView view = world.viewDestination(destination);
  const std::vector<AgentPlace>& queue = view.queue;
  const double minutes = (world.seconds() + world.pack().settings.preRoll) / 60;
  Sentences sentences = {
      std::to_string(view.holders) +
          (capacity > 0 ? " of " + std::to_string(capacity) + " places taken"
                        : " here or on the way") +
          (queue.empty() ? "." : ", and " + std::to_string(queue.size()) + " in the queue."),
      std::to_string(visits.served) + " have reached it" +
          (minutes > 0 ? ", " + tenths(visits.served / minutes) + " a minute." : ".")};
  sentences.push_back(visits.waits == 0
                          ? "Nobody has queued for it."
                          : "Waits: " + whole(visits.totalWait / static_cast<float>(visits.waits)) +
                                " s on average, " + whole(visits.longestWait) + " s at most.");
  return sentences;
}

std::string formatClock(double seconds) {
  const auto count = static_cast<long>(std::max(seconds, 0.0) + 1e-6);
  return std::to_string(count / 60) + (count % 60 < 10 ? ":0" : ":") + std::to_string(count % 60);
}

}  // namespace throng::inline model
