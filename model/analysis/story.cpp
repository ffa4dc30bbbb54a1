#include <map>

#include "model/analysis/sentences.h"
#include "simcore/pack/level_rules.h"
#include "simcore/world/explanation.h"

namespace throng::inline model {

// The sentences of an agent's history.
namespace {

const std::string& titleIn(const Pack& pack, const Decision& decision, Index index) {
  return decision.isOfDestination() ? titleOf(pack.destinations[index])
                                    : titleOf(*pack.behaviors[index]);
}

/// Where many options fell for one reason, it names the first two and counts the rest.
std::string tellRefusals(const Pack& pack, const Decision& decision, const Archetype& archetype) {
  constexpr int mostOfAKind = 2;
  std::map<Refusal, int> counts;
  int untold = 0;
  std::string text;
  for (const Candidate& candidate : decision.candidates) {
    if (candidate.refusal == Refusal::None || candidate.object == noIndex) {
      continue;
    }
    if (++counts[candidate.refusal] <= mostOfAKind) {
      text.append(" ").append(
          explain(candidate.refusal, titleIn(pack, decision, candidate.object), archetype));
    } else {
      ++untold;
    }
  }
  return untold == 0 ? text : text + " The same went for " + std::to_string(untold) + " more.";
}

/// Returns what was noticed and from how far, or an empty text.
std::string tellNoticing(const Pack& pack, const Decision& decision, const Archetype& archetype) {
  if (decision.stimulus == noIndex) {
    return {};
  }
  const Stimulus& stimulus = pack.stimuli[decision.stimulus];
  const auto bands = bandsFor(pack, decision.stimulus, findById(pack.archetypes, archetype.id));
  const bool isOwn = bands.data() != stimulus.bands.data();
  return (stimulus.sense == Stimulus::Sense::Sight ? "Saw " : "Heard ") + titleOf(stimulus) +
         " from " + tenths(decision.distance) + " m" +
         (decision.isHearsay ? ", because others were looking" : "") + ". That is in " +
         (isOwn ? titleOf(archetype) + "'s own " : "its ") + tenths(bands[decision.band].distance) +
         " m band. ";
}

std::string tellChoice(const Pack& pack, const Decision& decision, const Candidate& chosen) {
  const std::string& title = titleIn(pack, decision, decision.chosen);
  if (decision.trigger == Trigger::Sent) {
    return "Was sent to " + title +
           (decision.node != noIndex ? " by " + titleOf(*pack.nodes[decision.node].object) : "") +
           ".";
  }
  if (decision.trigger == Trigger::GoingHome) {
    return "Set off for " + title + ", because fewer people are wanted at this hour.";
  }
  float total = 0;
  for (const Candidate& candidate : decision.candidates) {
    total += candidate.weight;
  }
  const std::string odds = chosen.cost > 0
                               ? "the nearest or quickest"
                               : whole(100 * chosen.weight / std::max(total, 1e-9F)) + "%";
  return (decision.trigger == Trigger::Flight ? "Fled to " : "Chose ") + title + " (" + odds + ").";
}

std::string tell(const Pack& pack, const Decision& decision, const Archetype& archetype) {
  if (decision.trigger == Trigger::Invited) {
    return "Was drawn into " + titleIn(pack, decision, decision.chosen) + " by person " +
           std::to_string(decision.other) + ".";
  }
  const std::string refusals = tellRefusals(pack, decision, archetype);
  const std::string noticing = tellNoticing(pack, decision, archetype);
  const auto chosen = std::ranges::find(decision.candidates, decision.chosen, &Candidate::object);
  if (decision.chosen != noIndex && chosen != decision.candidates.end()) {
    return noticing + tellChoice(pack, decision, *chosen) + refusals;
  }
  if (decision.isOfDestination()) {
    return "Found nowhere to go." + refusals;
  }
  return decision.trigger == Trigger::Casting || !noticing.empty()
             ? noticing + "It went on as before." + refusals
             : "";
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
    case EventKind::Bumped:
      return "A player ran into it, at " + tenths(event.speed) + " m/s.";
    case EventKind::CommandDone:
      return "Carried out the game's " + std::string(nameOf(event.command)) + " command.";
    case EventKind::CommandFailed:
      return "The game's " + std::string(nameOf(event.command)) +
             " command failed: " + std::string(nameOf(event.mishap)) + ".";
    case EventKind::Died:
      return "Died.";
    case EventKind::Removed:
      return event.cause == Removal::Unseen ? "Was removed, having gone unseen."
                                            : "Left the level.";
    default:
      return {};
  }
}

}  // namespace

std::string explain(Refusal refusal, const std::string& name, const Archetype& archetype) {
  // In the order of `Refusal`.
  constexpr auto reasons = std::to_array<const char*>({"",
                                                       " has no weight",
                                                       " was disabled",
                                                       " could not be reached",
                                                       " does not admit ",
                                                       " is avoided in a panic",
                                                       " lay toward the danger",
                                                       " was too like a recent stop",
                                                       " had been given up on",
                                                       " was the stop before",
                                                       " had no room for the group",
                                                       " was full",
                                                       " had been done already",
                                                       " needs a player nearer",
                                                       " could not interrupt",
                                                       " had been tried, and the way was blocked",
                                                       " is shut at this hour",
                                                       " had nobody to serve",
                                                       " lay in a frightening place",
                                                       " has a condition that did not hold",
                                                       " came too soon after its last scene",
                                                       " found too few people free",
                                                       " had too little room there"});
  return name + reasons.at(static_cast<std::size_t>(refusal)) +
         (refusal == Refusal::NotAdmitted ? titleOf(archetype) : "") + ".";
}

Sentences describeStep(const World& world, std::uint32_t agent, const Archetype& archetype) {
  Sentences sentences;
  const auto tellOfEvents = [&](bool areEndings) {
    for (const Event& event : world.events()) {
      const bool isEnding = event.kind != EventKind::Spawned && event.kind != EventKind::Reached &&
                            event.kind != EventKind::Bumped;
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

}  // namespace throng::inline model
