#include "model/character_set/vocabulary.h"

#include <ranges>
#include <set>

#include "model/document/resolve.h"
#include "simcore/anim/built_in_people.h"

namespace throng::inline model {

Ids charactersFor(const Level& level, const Id& id) {
  const bool isCharacter = level.hasRole(id, role::character);
  const bool isShared = !isCharacter && !level.hasRole(id, role::archetype);
  std::set<Id> characters;
  const auto addFor = [&](const Id& object) {
    const Ids own = targetsOf(level, object, "character");
    characters.insert(level.hasRole(object, role::character) ? object
                      : own.empty()                          ? Id()
                                                             : own.front());
  };
  if (isShared) {
    std::ranges::for_each(level.withRole(role::archetype), addFor);
    std::ranges::for_each(level.withRole(role::character), addFor);
  }
  if (characters.empty()) {
    addFor(id);
  }
  return {characters.begin(), characters.end()};
}

std::vector<std::string> namesOffered(const CharacterSet& characterSet, const Ids& characters,
                                      FieldKind kind) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  const auto offer = [&](const auto& more) {
    std::ranges::copy_if(more, std::back_inserter(names),
                         [&](const std::string& name) { return seen.insert(name).second; });
  };
  for (const Id& character : characters) {
    const CharacterAsset& asset = characterSet.assetOf(character);
    if (kind == FieldKind::Clip) {
      offer(asset.rig.clipNames | std::views::keys);
    } else if (kind == FieldKind::Build) {
      offer(asset.builds);
    } else if (kind == FieldKind::Part) {
      offer(asset.submeshes | std::views::transform(&Submesh::mesh));
    } else if (kind == FieldKind::Material && asset.submeshes.empty()) {
      offer(std::vector<std::string>(mannequinMaterials.begin(), mannequinMaterials.end()));
    } else if (kind == FieldKind::Material) {
      offer(asset.submeshes | std::views::transform(&Submesh::material));
    } else {
      if (kind == FieldKind::Socket) {
        offer(asset.rig.sockets | std::views::transform(&RigSocket::name));
      }
      offer(asset.rig.bones | std::views::transform(&Bone::name));
    }
  }
  return names;
}

bool isPartOfCharacter(FieldKind kind) {
  return kind == FieldKind::Clip || kind == FieldKind::Bone || kind == FieldKind::Socket ||
         kind == FieldKind::Material || kind == FieldKind::Part || kind == FieldKind::Build;
}

}  // namespace throng::inline model
