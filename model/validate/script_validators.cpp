#include <set>

#include "model/document/resolve.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/types/objects/branch.h"
#include "simcore/types/objects/delay.h"
#include "simcore/types/objects/play_agent_animation.h"
#include "simcore/types/objects/raise_panic.h"
#include "simcore/types/objects/random_choice.h"
#include "simcore/types/objects/send_crowd.h"

namespace throng::inline model {
namespace {

/// A node, and the input through which it is triggered.
using NodeInput = std::pair<Id, std::string_view>;

std::string listPorts(Ports ports) {
  return listAlternatives({ports.begin(), ports.end()});
}

void checkPorts(ValidationContext& context, const Id& id) {
  const Level& level = context.level;
  const Value links = effectiveValue(level, id, "links");
  const Ports outputs = level.object(id)->type->outputs;
  for (std::size_t index = 0; index < links.list().size(); ++index) {
    const Value& link = links.list()[index];
    const std::string path = ": links[" + std::to_string(index) + "]";
    const Id target = textOf(link, "target");
    if (findPort(outputs, textOf(link, "output")).empty()) {
      context.error("missing-port", id,
                    path + " has the output " + inQuotes(textOf(link, "output")) +
                        ", which must be " + listPorts(outputs));
    }
    if (target.empty()) {
      context.warn("script-unfinished", id, path + " has no target");
    } else if (level.hasRole(target, role::receiver)) {
      const Ports inputs = level.object(target)->type->inputs;
      if (findPort(inputs, textOf(link, "input")).empty()) {
        context.error("missing-port", id,
                      path + " has the input " + inQuotes(textOf(link, "input")) + ", and " +
                          context.quote(target) + " takes " + listPorts(inputs));
      }
    }
  }
}

void checkSubject(ValidationContext& context, const Id& id) {
  for (const char* key : {"destination", "volume", "event", "stimulus", "variable"}) {
    const bool isOptional = context.level.object(id)->typeName == SendCrowd::typeName &&
                            key == std::string_view("volume");
    if (!isOptional && effectiveValue(context.level, id, key) == Value("")) {
      context.warn("script-unfinished", id, std::string("names no ") + key);
    }
  }
}

void checkUse(ValidationContext& context, const Id& id, const std::set<Id>& wiredTo) {
  const Level& level = context.level;
  const bool startsItself = level.hasRole(id, role::spawner) || level.hasRole(id, role::manager);
  if (level.hasRole(id, role::receiver) && !startsItself && !wiredTo.contains(id)) {
    context.warn("script-unfinished", id, "is set off by no other node");
  }
  if (!level.hasRole(id, role::receiver) && effectiveValue(level, id, "links").list().empty()) {
    context.warn("script-unfinished", id, "sets nothing off", deletingFix(id));
  }
  if (effectiveValue(level, id, "targets") == Value(Value::List())) {
    context.warn("script-unfinished", id, "has no targets");
  }
  const auto canPanic = [&](const Id& archetype) {
    return !effectiveValue(level, archetype, "panicBehaviors").list().empty();
  };
  if (level.object(id)->typeName == RaisePanic::typeName &&
      std::ranges::none_of(level.withRole(role::archetype), canPanic)) {
    context.warn("nobody-panics", id, "frightens nobody: give an archetype a panic behaviour");
  }
}

/// Whether an output can fire in the same tick as an input. A counter breaks a loop by itself.
bool firesAtOnce(const Level& level, const NodeInput& entrance, std::string_view output) {
  const auto& [id, input] = entrance;
  const RecordPtr record = level.object(id);
  if (record->typeName == Delay::typeName) {
    return input == "start" && effectiveValue(level, id, "seconds").number() == 0 &&
           output == "finished";
  }
  if (record->typeName == PlayAgentAnimation::typeName) {
    return output == (input == "play" ? "started" : "stopped");
  }
  const bool choosesAWay =
      record->typeName == Branch::typeName || record->typeName == RandomChoice::typeName;
  return output == "done" || (choosesAWay && !output.empty());
}

std::vector<NodeInput> instantSequels(const Level& level, const NodeInput& entrance) {
  std::vector<NodeInput> sequels;
  const Value links = effectiveValue(level, entrance.first, "links");
  for (const Value& link : links.list()) {
    const Id target = textOf(link, "target");
    if (level.hasRole(target, role::receiver) &&
        firesAtOnce(
            level, entrance,
            findPort(level.object(entrance.first)->type->outputs, textOf(link, "output")))) {
      sequels.emplace_back(target,
                           findPort(level.object(target)->type->inputs, textOf(link, "input")));
    }
  }
  return sequels;
}

/// Finds loops with no delay, by depth-first search. It has its own stack, since a script can be
/// any length.
class LoopFinder {
 public:
  explicit LoopFinder(ValidationContext& context) : context_(context) {}

  void searchFrom(const NodeInput& start) {
    for (enter(start); !trail_.empty();) {
      std::vector<NodeInput>& untried = trail_.back().second;
      if (untried.empty()) {
        isOnTrail_[trail_.back().first] = false;
        trail_.pop_back();
      } else {
        const NodeInput next = untried.back();
        untried.pop_back();
        enter(next);
      }
    }
  }

 private:
  void enter(const NodeInput& entrance) {
    const auto [seen, isNew] = isOnTrail_.emplace(entrance, true);
    if (isNew) {
      trail_.emplace_back(entrance, instantSequels(context_.level, entrance));
    } else if (seen->second && reported_.insert(entrance.first).second) {
      context_.warn("script-loop", entrance.first,
                    "is in a loop with no delay, by way of " +
                        context_.quote(trail_.back().first.first) + ": put a delay in it");
    }
  }

  ValidationContext& context_;
  std::map<NodeInput, bool> isOnTrail_;
  std::vector<std::pair<NodeInput, std::vector<NodeInput>>> trail_;
  std::set<Id> reported_;
};

}  // namespace

void checkScript(ValidationContext& context) {
  const Ids nodes = context.level.withRole(role::node);
  std::set<Id> wiredTo;
  for (const Id& id : nodes) {
    const Value links = effectiveValue(context.level, id, "links");
    for (const Value& link : links.list()) {
      wiredTo.insert(textOf(link, "target"));
    }
  }
  LoopFinder loops(context);
  for (const Id& id : nodes) {
    checkPorts(context, id);
    checkSubject(context, id);
    checkUse(context, id, wiredTo);
    for (const std::string_view input : context.level.object(id)->type->inputs) {
      loops.searchFrom({id, input});
    }
  }
}

}  // namespace throng::inline model
