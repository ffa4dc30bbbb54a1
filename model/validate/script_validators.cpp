#include <set>

#include "model/document/resolve.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/types/script.h"

namespace throng {
namespace {

/// A node, and the input that it is entered by.
using Entrance = std::pair<Id, std::string_view>;

std::string listPorts(Ports ports) {
  return listAlternatives({ports.begin(), ports.end()});
}

void checkPorts(Inspection& inspection, const Id& id) {
  const Level& level = inspection.level;
  const Value links = effectiveValue(level, id, "links");
  const Ports outputs = level.object(id)->type->outputs;
  for (std::size_t index = 0; index < links.list().size(); ++index) {
    const Value& link = links.list()[index];
    const std::string path = ": links[" + std::to_string(index) + "]";
    const Id target = textOf(link, "target");
    if (findPort(outputs, textOf(link, "output")).empty()) {
      inspection.error("missing-port", id,
                       path + " has the output " + inQuotes(textOf(link, "output")) +
                           ", which must be " + listPorts(outputs));
    }
    if (target.empty()) {
      inspection.warn("script-unfinished", id, path + " has no target");
    } else if (level.hasRole(target, role::receiver)) {
      const Ports inputs = level.object(target)->type->inputs;
      if (findPort(inputs, textOf(link, "input")).empty()) {
        inspection.error("missing-port", id,
                         path + " has the input " + inQuotes(textOf(link, "input")) + ", and " +
                             inspection.quote(target) + " takes " + listPorts(inputs));
      }
    }
  }
}

void checkSubject(Inspection& inspection, const Id& id) {
  for (const char* key : {"destination", "volume", "event"}) {
    if (effectiveValue(inspection.level, id, key) == Value("")) {
      inspection.warn("script-unfinished", id, std::string("names no ") + key);
    }
  }
}

void checkUse(Inspection& inspection, const Id& id, const std::set<Id>& linkedTo) {
  const Level& level = inspection.level;
  const bool startsItself = level.hasRole(id, role::spawner) || level.hasRole(id, role::manager);
  if (level.hasRole(id, role::receiver) && !startsItself && !linkedTo.contains(id)) {
    inspection.warn("script-unfinished", id, "is set off by no other node");
  }
  if (!level.hasRole(id, role::receiver) && effectiveValue(level, id, "links").list().empty()) {
    inspection.warn("script-unfinished", id, "sets nothing off", deletingFix(id));
  }
  if (effectiveValue(level, id, "targets") == Value(Value::List())) {
    inspection.warn("script-unfinished", id, "has no targets");
  }
  const auto canPanic = [&](const Id& archetype) {
    return !effectiveValue(level, archetype, "panicBehaviors").list().empty();
  };
  if (level.object(id)->typeName == RaisePanic::typeName &&
      std::ranges::none_of(level.withRole(role::archetype), canPanic)) {
    inspection.warn("nobody-panics", id, "frightens nobody: give an archetype a panic behaviour");
  }
}

/// The output that follows an input with no time between, if there is one.
std::string_view instantOutput(const Level& level, const Entrance& entrance) {
  const auto& [id, input] = entrance;
  const RecordPtr record = level.object(id);
  if (record->typeName == Delay::typeName) {
    return input == "start" && effectiveValue(level, id, "seconds").number() == 0 ? "finished" : "";
  }
  if (record->typeName == PlayAgentAnimation::typeName) {
    return input == "play" ? "started" : "stopped";
  }
  return findPort(record->type->outputs, "done");
}

std::vector<Entrance> instantSequels(const Level& level, const Entrance& entrance) {
  std::vector<Entrance> sequels;
  const std::string_view output = instantOutput(level, entrance);
  const Value links = effectiveValue(level, entrance.first, "links");
  for (const Value& link : links.list()) {
    const Id target = textOf(link, "target");
    if (!output.empty() && level.hasRole(target, role::receiver) &&
        findPort(level.object(entrance.first)->type->outputs, textOf(link, "output")) == output) {
      sequels.emplace_back(target,
                           findPort(level.object(target)->type->inputs, textOf(link, "input")));
    }
  }
  return sequels;
}

/// A depth-first search with a stack of its own, since a script can be any length.
class LoopFinder {
 public:
  explicit LoopFinder(Inspection& inspection) : inspection_(inspection) {}

  void searchFrom(const Entrance& start) {
    for (enter(start); !trail_.empty();) {
      std::vector<Entrance>& untried = trail_.back().second;
      if (untried.empty()) {
        isOnTrail_[trail_.back().first] = false;
        trail_.pop_back();
      } else {
        const Entrance next = untried.back();
        untried.pop_back();
        enter(next);
      }
    }
  }

 private:
  void enter(const Entrance& entrance) {
    const auto [seen, isNew] = isOnTrail_.emplace(entrance, true);
    if (isNew) {
      trail_.emplace_back(entrance, instantSequels(inspection_.level, entrance));
    } else if (seen->second && reported_.insert(entrance.first).second) {
      inspection_.warn("script-loop", entrance.first,
                       "is in a loop with no delay, by way of " +
                           inspection_.quote(trail_.back().first.first) + ": put a delay in it");
    }
  }

  Inspection& inspection_;
  std::map<Entrance, bool> isOnTrail_;
  std::vector<std::pair<Entrance, std::vector<Entrance>>> trail_;
  std::set<Id> reported_;
};

}  // namespace

void checkScript(Inspection& inspection) {
  const Ids nodes = inspection.level.withRole(role::node);
  std::set<Id> linkedTo;
  for (const Id& id : nodes) {
    const Value links = effectiveValue(inspection.level, id, "links");
    for (const Value& link : links.list()) {
      linkedTo.insert(textOf(link, "target"));
    }
  }
  LoopFinder loops(inspection);
  for (const Id& id : nodes) {
    checkPorts(inspection, id);
    checkSubject(inspection, id);
    checkUse(inspection, id, linkedTo);
    for (const std::string_view input : inspection.level.object(id)->type->inputs) {
      loops.searchFrom({id, input});
    }
  }
}

}  // namespace throng
