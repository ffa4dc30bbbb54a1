#include "model/edit/objects.h"

#include <QDir>
#include <QFileInfo>
#include <cctype>

#include "model/document/geometry_types.h"
#include "model/document/prefab_expansion.h"
#include "model/document/resolve.h"
#include "model/edit/naming.h"
#include "model/edit/usual_choices.h"
#include "simcore/types/behaviors/custom_scene.h"
#include "simcore/types/behaviors/play_animation.h"
#include "simcore/types/behaviors/run_from_panic.h"
#include "simcore/types/fields/rewrite.h"
#include "simcore/types/objects/agent_list.h"
#include "simcore/types/objects/archetype.h"
#include "simcore/types/objects/area.h"
#include "simcore/types/objects/person.h"
#include "simcore/types/objects/play_agent_animation.h"
#include "simcore/types/objects/population_manager.h"
#include "simcore/types/objects/raise_stimulus.h"
#include "simcore/types/objects/spawner.h"
#include "simcore/types/objects/stimulus.h"

namespace throng::inline model {
namespace {

Id usualPanicOrNew(Transaction& edit) {
  const Id panic = usualPanicOf(edit.level());
  return panic.empty() ? createObject(edit, RunFromPanic::typeName) : panic;
}

/// Returns the values that a new object needs, beyond its defaults, to do something at once.
Value::Map startingValues(Transaction& edit, std::string_view typeName, const Value::Map& given) {
  // Nothing is added to the level for a reference that the caller has given.
  const auto unless = [&](const char* key, Id (*choose)(Transaction&)) {
    return given.contains(key) ? Id() : choose(edit);
  };
  if (typeName == AgentList::typeName) {
    const Value::Map entry = {{"archetype", unless("entries", crowdArchetypeOrNew)}};
    return {{"entries", Value::List(1, entry)}};
  }
  if (typeName == Spawner::typeName) {
    return {{"agentList", unless("agentList", crowdListOrNew)}, {"spawnRate", 2}, {"spawnNum", 40}};
  }
  if (typeName == Area::typeName) {
    return {{"agentList", unless("agentList", crowdListOrNew)}, {"wanderStops", Value::List{2, 4}}};
  }
  if (typeName == Person::typeName) {
    return {{"archetype", unless("archetype", crowdArchetypeOrNew)}};
  }
  if (typeName == PopulationManager::typeName) {
    return {{"agentList", unless("agentList", crowdListOrNew)}, {"maxAgents", 150}};
  }
  if (typeName == Archetype::typeName) {
    return {{"panicBehaviors", Value::List(1, Value::Map{{"behavior", usualPanicOrNew(edit)}})}};
  }
  if (typeName == PlayAnimation::typeName || typeName == PlayAgentAnimation::typeName) {
    return {{"animationList", Value::List(1, "interact")}};
  }
  if (typeName == Stimulus::typeName) {
    return {{"bands", Value::List(1, Value::Map{{"distance", 10}})}};
  }
  if (const Ids stimuli = edit.level().withRole(role::stimulus);
      typeName == RaiseStimulus::typeName && stimuli.size() == 1) {
    return {{"stimulus", stimuli.front()}};
  }
  if (typeName == CustomScene::typeName) {
    const Value::Map second = {{"name", "second"},
                               {"position", Value(Vec3(0, 0, 1))},
                               {"yaw", 180},
                               {"animationList", Value::List(1, "clap")}};
    return {{"roles",
             Value::List{Value::Map{{"name", "first"}, {"animationList", Value::List(1, "point")}},
                         second}}};
  }
  if (typeName == PoseOverlay::typeName) {
    return {{"pose", "holdUmbrella"},
            {"curves", Value::List(1, Value::Map{{"region", "rightArm"}})}};
  }
  return {};
}

/// Returns the first queue point from `point` onward that is not being removed, or an empty id.
Id nextSurvivor(const Level& level, Id point, const std::set<Id>& removed) {
  for (std::size_t skipped = 0; removed.contains(point) && skipped < removed.size(); ++skipped) {
    point = effectiveValue(level, point, "nextQueuePosition").text();
  }
  return removed.contains(point) ? Id() : point;
}

/// A copy's members go with it, and a member of the open copy goes from every copy of its prefab.
void addMembersThatGo(const Level& level, const Id& openCopy, std::set<Id>& removed) {
  Ids fromPrefab;
  std::ranges::copy_if(removed, std::back_inserter(fromPrefab), [&](const Id& id) {
    return !openCopy.empty() && id.starts_with(openCopy + "/");
  });
  for (const Id& copy :
       fromPrefab.empty() ? Ids() : copiesOf(level, pathOfPrefab(level, openCopy))) {
    for (const Id& id : fromPrefab) {
      removed.insert(copy + id.substr(openCopy.size()));
    }
  }
  for (const Id& id : Ids(removed.begin(), removed.end())) {
    const Ids members = membersOf(level, id);
    removed.insert(members.begin(), members.end());
  }
}

}  // namespace

std::string toWords(std::string_view identifier) {
  std::string words;
  char previous = 0;
  for (const char letter : identifier) {
    const bool startsWord = std::islower(previous) != 0 && std::islower(letter) == 0;
    const bool isInCapitals = std::islower(previous) == 0 && std::isupper(letter) != 0;
    words += startsWord ? " " : "";
    words += static_cast<char>(words.empty() || isInCapitals ? std::toupper(letter)
                                                             : std::tolower(letter));
    previous = letter;
  }
  // Keys use American spelling, but the editor follows the manual's British spelling.
  return QString::fromStdString(words)
      .replace("ehavior", "ehaviour")
      .replace("olor", "olour")
      .replace("Ik d", "IK d")
      .replace(" ik", " IK")
      .toStdString();
}

Value positionValue(Vec3 position) {
  const auto rounded = [](double metres) { return std::round(metres * 1000) / 1000; };
  return Value::List{rounded(position.x), rounded(position.y), rounded(position.z)};
}

Id createObject(Transaction& edit, std::string_view typeName, Value::Map values) {
  values.merge(startingValues(edit, typeName, values));
  Namer namer(edit.level());
  values["name"] = values.contains("name") ? namer.like(values["name"].text())
                                           : namer.numbered(toWords(typeName));
  return edit.add(typeName, std::move(values));
}

Id nearestDestination(const Level& level, Vec3 spot, const Id& besides) {
  Ids destinations = level.withRole(role::destination);
  std::erase(destinations, besides);
  const auto distance = [&](const Id& id) { return glm::distance(positionOf(level, id), spot); };
  return destinations.empty() ? Id() : std::ranges::min(destinations, {}, distance);
}

Id createSpawner(Transaction& edit, const Id& spawnPoint) {
  const Level& level = edit.level();
  Value::Map values = {{"spawnPoints", Value::List(1, spawnPoint)}};
  if (const Id nearest = nearestDestination(level, positionOf(level, spawnPoint));
      !level.hasRole(spawnPoint, role::destination) && !nearest.empty()) {
    values["destinations"] = Value::List(1, nearest);
  }
  return createObject(edit, Spawner::typeName, std::move(values));
}

Id createMesh(Transaction& edit, const QString& path, Value::Map values) {
  values["name"] = QFileInfo(path).completeBaseName().toStdString();
  values["file"] = fileValue(edit.level(), path);
  return createObject(edit, Mesh::typeName, std::move(values));
}

void setPartRole(Transaction& edit, const Id& mesh, const std::string& name, PartRole role) {
  Value::List rules = effectiveValue(edit.level(), mesh, "nodeRules").list();
  std::erase_if(rules, [&](const Value& rule) { return textOf(rule, "pattern") == name; });
  rules.emplace_back(
      Value::Map{{"pattern", name}, {"role", partRoleNames()[static_cast<std::size_t>(role)]}});
  edit.set(mesh, "nodeRules", std::move(rules));
}

Value fileValue(const Level& level, const QString& path) {
  return QDir(level.folder).relativeFilePath(QFileInfo(path).absoluteFilePath()).toStdString();
}

void setOnEach(Transaction& edit, const Ids& ids, const std::string& key, const Value& value) {
  for (const Id& id : ids) {
    const RecordPtr record = edit.level().object(id);
    if (record && value.isNull()) {
      edit.unset(id, key);
    } else if (record && (record->field(key) != nullptr || record->type == nullptr)) {
      edit.set(id, key, value);
    }
  }
}

void removeObjects(Transaction& edit, const Ids& ids) {
  removeFromPrefab(edit, ids, edit.openCopy());
}

void removeFromPrefab(Transaction& edit, const Ids& ids, const Id& openCopy) {
  const Level before = edit.level();
  std::set<Id> removed(ids.begin(), ids.end());
  for (const auto& [id, record] : before.objects) {
    if (!record->library.empty() && removed.contains(record->library)) {
      removed.insert(id);
    }
  }
  addMembersThatGo(before, openCopy, removed);
  // Removing a library from this level leaves other libraries' references to its objects intact.
  bool isShared = false;
  const Rewriter dropReferences = [&](const Field& field, Value& value) {
    if (field.kind != FieldKind::Reference || !removed.contains(value.text()) ||
        (isShared && std::ranges::count(ids, value.text()) == 0)) {
      return true;
    }
    value = field.target == role::queuePoint ? nextSurvivor(before, value.text(), removed) : Id();
    return !value.text().empty();
  };
  for (const auto& [id, record] : before.objects) {
    if (removed.contains(id)) {
      edit.remove(id);
    } else if (record->type != nullptr) {
      auto rewritten = std::make_shared<Record>(*record);
      isShared = !record->library.empty();
      rewriteMembers(*record->type->fields, rewritten->values, dropReferences);
      if (*rewritten != *record) {
        edit.put(id, std::move(rewritten));
      }
    }
  }
}

}  // namespace throng::inline model
