#include "model/character_set/studio.h"

#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/edit/animation_presets.h"
#include "model/io/json.h"
#include "simcore/types/objects/anim_graph.h"
#include "simcore/types/objects/archetype.h"

namespace throng::inline model {
namespace {

constexpr const char* stage = R"({
  "studio floor": {"type": "Block", "position": [2, -0.1, 6], "size": [16, 0.2, 20]},
  "studio steps": {"type": "Block", "shape": "stairs", "position": [0, 0.425, 3.7],
                   "size": [1.6, 0.85, 1.4], "color": "#b9a58a"},
  "studio landing": {"type": "Block", "position": [0, 0.425, 5.2], "size": [1.6, 0.85, 1.6],
                     "color": "#b9a58a"},
  "studio slope": {"type": "Block", "shape": "ramp", "position": [0, 0.425, 7.168],
                   "rotation": [0, 180, 0], "size": [1.6, 0.85, 2.336], "color": "#b9a58a"},
  "studio post": {"type": "Block", "position": [-0.15, 0.42, 11.87], "size": [0.12, 0.84, 0.12],
                  "color": "#c8553d"},
  "studio wall": {"type": "Block", "position": [4.85, 0.55, 8], "size": [0.2, 1.1, 1.6],
                  "color": "#8c9aa8"},
  "studio start": {"type": "Destination", "radius": 0.5, "spawnRadius": 0,
                   "nextDestinations": ["studio stairs"]},
  "studio stairs": {"type": "Destination", "position": [0, 0.85, 5.4], "radius": 0.4,
                    "softPerimeter": false, "nextDestinations": ["studio door"]},
  "studio door": {"type": "InteractionDestination", "position": [0, 0, 11], "dwellTime": [2.5, 2.5],
                  "reachWith": "right", "handle": [-0.15, 0.87, 0.85],
                  "nextDestinations": ["studio cover"]},
  "studio cover": {"type": "InteractionDestination", "position": [4, 0, 8], "rotation": [0, 90, 0],
                   "reachedBehaviors": [{"behavior": "studio duck"}],
                   "nextDestinations": ["studio range"]},
  "studio range": {"type": "Destination", "position": [4, 0, 2], "radius": 0.3,
                   "reachedBehaviors": [{"behavior": "studio aim"}],
                   "nextDestinations": ["studio start"]},
  "studio duck": {"type": "PlayAnimation", "duration": 2.5, "coverHeight": 1.1},
  "studio aim": {"type": "PlayAnimation", "duration": 5, "lookAtPlayer": true, "aimAtTarget": true},
  "studio player": {"type": "Player", "position": [6, 0, -1], "speed": 1,
                    "path": [[6, 0, -1], [3, 0, -3]]},
  "studio person": {"type": "Archetype", "speedVariation": 0, "color": "#2f6690",
                    "meshMinScale3D": [1, 1, 1], "meshMaxScale3D": [1, 1, 1],
                    "notVisibleLifeSpan": 0, "notVisibleTickScalingFactor": 1,
                    "spawnBehaviors": [], "randomBehaviors": [], "seePlayerBehaviors": []},
  "studio people": {"type": "AgentList", "entries": [{"archetype": "studio person"}]},
  "studio spawner": {"type": "Spawner", "agentList": "studio people", "spawnNum": 1,
                     "spawnPoints": ["studio start"]}
})";

const Id person = "studio person";

void set(Level& level, const Id& id, const char* key, Value value) {
  auto record = std::make_shared<Record>(*level.object(id));
  record->values[key] = std::move(value);
  level.put(id, record);
}

Id archetypeUsing(const Level& level, const Id& subject) {
  if (level.hasRole(subject, role::archetype)) {
    return subject;
  }
  for (const Id& id : level.withRole(role::archetype)) {
    if (std::ranges::count(withDependencies(level, {id}), subject) > 0) {
      return id;
    }
  }
  return {};
}

/// Returns the attachment that comes with an overlay, as a set in which it is the only choice.
Value::List attachmentsFor(const Level& level, const Id& overlay) {
  for (const Id& id : level.withRole(role::archetype)) {
    const Value sets = effectiveValue(level, id, "attachments");
    for (const Value& own : sets.list()) {
      const Value* choices = own.find("list");
      for (Value choice : choices != nullptr ? choices->list() : Value::List()) {
        if (textOf(choice, "overlay") == overlay) {
          choice.editMap().erase("chance");
          return {Value::Map{{"socketName", textOf(own, "socketName")},
                             {"list", Value::List(1, choice)}}};
        }
      }
    }
  }
  return {};
}

void applySubject(Level& small, const Level& level, const Id& subject) {
  if (level.hasRole(subject, role::overlay)) {
    set(small, person, "attachments", attachmentsFor(level, subject));
    set(small, person, "overlays", Value::List(1, subject));
  } else if (level.hasRole(subject, role::graph)) {
    set(small, person, "animGraph", subject);
  } else if (level.hasRole(subject, role::locomotion)) {
    const Ids users = usersOf(level, subject);
    const auto graph =
        std::ranges::find_if(users, [&](const Id& id) { return level.hasRole(id, role::graph); });
    small.put("studio graph",
              std::make_shared<Record>(AnimGraph::typeName,
                                       graph != users.end() ? level.object(*graph)->values
                                                            : Value::Map{{"locomotion", subject}}));
    set(small, person, "animGraph", "studio graph");
  } else if (level.hasRole(subject, role::behavior)) {
    set(small, studio::range, "reachedBehaviors",
        Value::List(1, Value::Map{{"behavior", subject}}));
  }
}

/// Gives the agent an aiming overlay, unless it already has one or holds something.
void addAimOverlay(Level& small) {
  const auto archetype = resolve<Archetype>(small, person);
  const auto holds = [](const AttachmentSet& own) {
    return std::ranges::any_of(own.list,
                               [](const auto& choice) { return !choice.overlay.id.empty(); });
  };
  const auto sweeps = [&](const Reference& own) {
    return !effectiveValue(small, own.id, "aimSweep").text().empty();
  };
  if (std::ranges::none_of(archetype.attachments, holds) &&
      std::ranges::none_of(archetype.overlays, sweeps)) {
    small.put("studio arms",
              std::make_shared<Record>(PoseOverlay::typeName, overlayPresets().back().values()));
    set(small, "studio aim", "overlay", "studio arms");
  }
}

}  // namespace

Level studioFor(const Level& level, const Id& subject, const Id& character) {
  Level small{.folder = level.folder};
  const Value objects = *parseJson({stage});
  for (const auto& [id, object] : objects.map()) {
    Value::Map values = object.map();
    values.erase("type");
    small.put(id, std::make_shared<Record>(textOf(object, "type"), values));
  }
  if (const Id archetype = archetypeUsing(level, subject); !archetype.empty()) {
    set(small, person, "parent", archetype);
  }
  set(small, person, "character", character);
  applySubject(small, level, subject);
  Ids needed;
  for (const Id& id : referencedIn(small)) {
    if (level.object(id) && level.object(id)->isShareable()) {
      needed.push_back(id);
    }
  }
  for (const Id& id : withDependencies(level, needed)) {
    small.put(id, std::make_shared<Record>(level.object(id)->typeName, level.object(id)->values));
  }
  addAimOverlay(small);
  return small;
}

}  // namespace throng::inline model
