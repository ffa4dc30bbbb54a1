#include "simcore/api/object_numbers.h"

#include "simcore/api/hosted_pack.h"
#include "simcore/base/text.h"

namespace throng::api {

void ObjectNumbers::follow(const PackPtr& next) {
  if (!pack_ || originalOf(pack_) != originalOf(next)) {
    addedIds_.clear();
  }
  pack_ = next;
  for (const ObjectHeader& object : pack_->objects) {
    if (objectOf(object.id) == 0) {
      addedIds_.push_back(object.id);
    }
  }
  const auto number = [this](Numbering& numbering, const auto& objects) {
    numbering.objects.clear();
    for (Index index = 0; index < std::ssize(objects); ++index) {
      numbering.objects.push_back(objectOf(throng::idAt(objects, index)));
    }
  };
  number(archetypes, pack_->archetypes);
  number(destinations, pack_->destinations);
  number(links, pack_->links);
  number(masks, pack_->masks);
  number(overlays, pack_->overlays);
  number(persons, pack_->persons);
  number(vehicles, pack_->vehicles);
  number(nodes, pack_->nodes);
  number(behaviors, pack_->behaviors);
  parameters.clear();
  for (const CustomBehavior& behavior : pack_->all<CustomBehavior>()) {
    // The exported pack's texts outlast an edit.
    const auto& exported = originalOf(pack_)->all<CustomBehavior>();
    const Index same = findById(exported, behavior.id);
    Parameters& lists = parameters.emplace_back();
    for (const Parameter& parameter : (same != noIndex ? exported[same] : behavior).parameters) {
      lists.names.push_back(parameter.name.c_str());
      lists.values.push_back(parameter.value.c_str());
    }
  }
}

ThrongObject ObjectNumbers::objectOf(std::string_view id) const {
  const std::vector<ObjectHeader>& exported = originalOf(pack_)->objects;
  if (const Index index = findById(exported, id); index != noIndex) {
    return index + 1;
  }
  const auto added = std::ranges::find(addedIds_, id);
  return added != addedIds_.end()
             ? static_cast<ThrongObject>(exported.size() + (added - addedIds_.begin()) + 1)
             : 0;
}

ThrongObject ObjectNumbers::find(const char* type, std::string_view name) const {
  const std::vector<ObjectHeader>& objects = pack_->objects;
  const auto hasType = [type](const ObjectHeader& object) {
    return type == nullptr || object.type->name == type;
  };
  if (const Index index = findById(objects, name); index != noIndex && hasType(objects[index])) {
    return objectOf(name);
  }
  const auto matches = [&](const ObjectHeader& object) {
    return !name.empty() && object.name == name && hasType(object);
  };
  if (const auto count = std::ranges::count_if(objects, matches); count != 1) {
    throw Failure{THRONG_NOT_FOUND, std::string(count == 0 ? "no " : "more than one ") +
                                        (type != nullptr ? type : "object") + " is called " +
                                        inQuotes(name)};
  }
  return objectOf(std::ranges::find_if(objects, matches)->id);
}

const std::string& ObjectNumbers::idAt(ThrongObject object) const {
  const std::vector<ObjectHeader>& exported = originalOf(pack_)->objects;
  require(object >= 1 && object <= exported.size() + addedIds_.size(),
          "the pack has no object of that number");
  return object <= exported.size() ? exported[object - 1].id
                                   : addedIds_[object - 1 - exported.size()];
}

const ObjectHeader& ObjectNumbers::objectAt(ThrongObject object) const {
  const std::string& id = idAt(object);
  const Index index = findById(pack_->objects, id);
  if (index == noIndex) {
    throw Failure{THRONG_NOT_FOUND, inQuotes(id) + " has been removed with its prefab"};
  }
  return pack_->objects[index];
}

Index ObjectNumbers::indexIn(const Numbering& numbering, ThrongObject object,
                             std::string_view role) const {
  const auto found = std::ranges::find(numbering.objects, object);
  if (found == numbering.objects.end()) {
    throw Failure{THRONG_BAD_ARGUMENT,
                  inQuotes(objectAt(object).id) + " is no " + std::string(role)};
  }
  return static_cast<Index>(found - numbering.objects.begin());
}

ThrongObjectInfo infoOf(const Pack& pack, const Axes& axes, const ObjectHeader& object) {
  // A type's name is a string literal, so it ends in a zero.
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
  const char* typeName = object.type->name.data();
  ThrongObjectInfo info{.id = object.id.c_str(),
                        .name = object.name.c_str(),
                        .type = typeName,
                        .rotation = {0, 0, 0, 1},
                        .asset_key = "",
                        .ambient_sound_cue = ""};
  if (const Index index = findById(pack.places, object.id); index != noIndex) {
    info.position = toHost(axes.point(pack.places[index].position));
    info.rotation = toHost(axes.rotation(rotationOf(pack.places[index].rotation)));
  }
  if (const Index index = findById(pack.archetypes, object.id); index != noIndex) {
    const Archetype& archetype = pack.archetypes[index];
    info.rig = archetype.character.index + 1;
    info.asset_key = archetype.assetKey.c_str();
    info.ambient_sound_cue = archetype.ambientSoundCue.c_str();
  }
  return info;
}

}  // namespace throng::api
