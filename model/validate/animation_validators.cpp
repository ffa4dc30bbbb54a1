#include "model/character_set/vocabulary.h"
#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/validate/spelling.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

bool has(const CharacterSet& characterSet, const Id& character, FieldKind kind,
         const std::string& name) {
  const Rig& rig = characterSet.assetOf(character).rig;
  if (kind == FieldKind::Material || kind == FieldKind::Part || kind == FieldKind::Build) {
    return std::ranges::count(namesOffered(characterSet, {character}, kind), name) > 0;
  }
  if (kind == FieldKind::Clip) {
    return rig.findClip(name) != noIndex;
  }
  return kind == FieldKind::Bone ? rig.findBone(name) != noIndex : rig.findSocket(name).has_value();
}

bool mayBeEmpty(const Field& field) {
  static const std::set<std::string> keys = {"aimSweep",  "basePose", "gripSocket",
                                             "enterClip", "loopClip", "exitClip",
                                             "material",  "walk",     "idle"};
  return keys.contains(field.key) || (field.key == "clip" && field.group == "Link");
}

void checkName(ValidationContext& context, const Id& id, FieldKind kind, const std::string& name) {
  const CharacterSet& characterSet = context.characterSet;
  const Ids characters = charactersFor(context.level, id);
  const auto isUnread = [&](const CharacterSet::CharacterProblem& complaint) {
    return complaint.isFatal && std::ranges::count(characters, complaint.object) > 0;
  };
  if (std::ranges::any_of(
          characters,
          [&](const Id& character) { return has(characterSet, character, kind, name); }) ||
      std::ranges::any_of(characterSet.complaints, isUnread)) {
    return;
  }
  static const std::map<FieldKind, std::string> nouns = {
      {FieldKind::Clip, "clip"},         {FieldKind::Bone, "bone"}, {FieldKind::Socket, "socket"},
      {FieldKind::Material, "material"}, {FieldKind::Part, "part"}, {FieldKind::Build, "build"}};
  const std::vector<std::string> offered = namesOffered(characterSet, characters, kind);
  const std::string meant = nearestSpelling(name, offered);
  context.warn(
      ("missing-" + nouns.at(kind)).c_str(), id,
      ": there is no " + nouns.at(kind) + " called " + inQuotes(name) +
          suggestSpelling(name, offered),
      meant.empty() ? Fix() : replacingFix("Use " + inQuotes(meant), id, kind, name, meant));
}

void addBehaviors(const Level& level, const Record& record, std::set<Id>& behaviors) {
  for (const Id& id : referencesOf(record)) {
    if (level.hasRole(id, role::behavior)) {
      behaviors.insert(id);
    }
  }
}

/// Returns the behaviours of the destinations that admit every agent.
std::set<Id> behaviorsOfAnyone(const Level& level) {
  std::set<Id> behaviors;
  for (const Id& id : level.withRole(role::destination)) {
    const Record& record = *level.object(id);
    if (std::ranges::none_of(record.values, [](const auto& value) {
          return value.first.starts_with("supported") || value.first.starts_with("restricted");
        })) {
      addBehaviors(level, record, behaviors);
    }
  }
  return behaviors;
}

}  // namespace

void checkCharacterSet(ValidationContext& context) {
  for (auto [object, text, isFatal] : context.characterSet.complaints) {
    text.erase(text.find_last_not_of('.') + 1);
    if (isFatal) {
      context.error("bad-file", object, text);
    } else {
      context.warn("incomplete-character", object, text);
    }
  }
}

void checkAnimationNames(ValidationContext& context) {
  const Level& level = context.level;
  for (const auto& object : level.objects) {
    const Id& id = object.first;
    const ObjectType* type = object.second->type;
    if (type == nullptr) {
      continue;
    }
    Value::Map values = object.second->values;
    // An archetype with its own character needs a warning if that lacks the default walk clips.
    if (values.contains("character") && effectiveValue(level, id, "useAnimGraph").flag() &&
        targetsOf(level, id, "animGraph").empty()) {
      values.emplace("walkAnimNames", effectiveValue(level, id, "walkAnimNames"));
    }
    visitMembers(*type->fields, values,
                 [&](const Field* field, const Value& value, const std::string& /*path*/) {
                   if (field != nullptr && isPartOfCharacter(field->kind) && value.isText() &&
                       !(value.text().empty() && mayBeEmpty(*field))) {
                     checkName(context, id, field->kind, value.text());
                   }
                 });
  }
}

void checkClipsOfArchetypes(ValidationContext& context) {
  const Level& level = context.level;
  const CharacterSet& characterSet = context.characterSet;
  const std::set<Id> common =
      characterSet.assets.size() > 1 ? behaviorsOfAnyone(level) : std::set<Id>();
  for (const Id& id : level.withRole(role::archetype)) {
    const Rig& rig = characterSet.assetOf(effectiveValue(level, id, "character").text()).rig;
    std::set<Id> behaviors = common;
    addBehaviors(level, Record(level.object(id)->typeName, assignedValues(level, id)), behaviors);
    std::set<std::string> reported;
    for (const Id& behavior : behaviors) {
      const Value clips = effectiveValue(level, behavior, "animationList");
      for (const Value& clip : clips.list()) {
        // A clip that no character has is reported on its behaviour.
        const auto hasIt = [&](const auto& asset) {
          return asset.second->rig.findClip(clip.text()) != noIndex;
        };
        if (rig.findClip(clip.text()) == noIndex &&
            std::ranges::any_of(characterSet.assets, hasIt) &&
            reported.insert(clip.text()).second) {
          context.warn("missing-clip", id,
                       "can play " + context.quote(behavior) +
                           ", but its character has no clip called " + inQuotes(clip.text()));
        }
      }
    }
  }
}

}  // namespace throng::inline model
