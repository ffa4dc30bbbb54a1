#include "model/character_set/character_set.h"

#include <QFileInfo>

#include "model/character/anatomy.h"
#include "model/character/binding.h"
#include "model/character/clip_measures.h"
#include "model/character/default_sockets.h"
#include "model/character/footsteps.h"
#include "model/character/pieces.h"
#include "model/character/planting.h"
#include "model/character/roles.h"
#include "model/character/short_steps.h"
#include "model/character/simplify.h"
#include "model/document/built_in_files.h"
#include "model/document/resolve.h"
#include "model/mannequin/mannequin.h"
#include "simcore/anim/humanoid_map.h"
#include "simcore/anim/wardrobe.h"
#include "simcore/base/text.h"
#include "simcore/pack/rig_section.h"
#include "simcore/types/objects/archetype.h"

namespace throng::inline model {
namespace {

using Complaints = std::vector<CharacterSet::CharacterProblem>;

Result<ImportedCharacterPtr> importIfNamed(const Level& level, const std::string& file,
                                           Importer& importer, const Job& job) {
  if (file == mannequinFile) {
    return importedMannequin();
  }
  return file.empty() ? ImportedCharacterPtr() : importer.importCharacter(level.pathOf(file), job);
}

void addSockets(Rig& rig, const Character& character) {
  for (const Socket& socket : character.sockets) {
    if (const Index index = rig.findBone(socket.bone); index != noIndex) {
      const Bone& bone = rig.bones[index];
      std::erase_if(rig.sockets, [&](const RigSocket& other) { return other.name == socket.name; });
      rig.sockets.push_back({socket.name,
                             index,
                             {bone.axes * glm::quat_cast(transformOf(Vec3(0), socket.rotation)),
                              bone.position + bone.axes * socket.position}});
    }
  }
}

void lendMannequinClips(CharacterAsset& asset) {
  if (!HumanoidMap(asset.rig.bones).isHumanoid) {
    return;
  }
  std::set<std::string>& lent = asset.lentClips;
  for (const SampledMotion& recording : importedMannequin()->recordings) {
    if (asset.rig.findClip(recording.name) == noIndex && isWorthLending(recording.name, lent)) {
      // It cannot fail: the takes exist, and no two of the mannequin's bones share a name.
      std::ignore = addClip(asset, {.name = recording.name}, importedMannequin().get());
      asset.origins.erase(recording.name);
      lent.insert(recording.name);
    }
  }
  linkVariants(asset.rig, lent);
}

void checkMarkers(const Rig& rig, const Character& character, Complaints& complaints) {
  for (const ClipSource& entry : character.clips) {
    const Index clip = rig.findClip(entry.name);
    for (const ClipMarker& marker : entry.markers) {
      if (clip != noIndex && marker.time > rig.clips[clip].duration + 0.001F) {
        complaints.push_back({character.id,
                              ": the marker " + inQuotes(marker.name) +
                                  " comes after the end of the clip " + inQuotes(entry.name),
                              false});
      }
    }
  }
}

void checkTextures(const CharacterAsset& asset, const Character& character,
                   Complaints& complaints) {
  for (const MaterialVariety& entry : character.materials) {
    const auto takesThem = [&](const Submesh& submesh) {
      return (entry.material.empty() || submesh.material == entry.material) &&
             std::ranges::any_of(submesh.vertices,
                                 [](const SkinVertex& vertex) { return vertex.uv != Vec2(0); });
    };
    if (!entry.textures.empty() && std::ranges::none_of(asset.submeshes, takesThem)) {
      complaints.push_back({character.id,
                            ": the material " + inQuotes(entry.material) +
                                " has no texture coordinates, so its textures cannot be shown",
                            false});
    }
  }
}

void complainOf(const ImportNotes& notes, const Id& object, Complaints& complaints) {
  for (const std::string& texture : notes.missingTextures) {
    complaints.push_back({object, ": the texture " + inQuotes(texture) + " was not found", false});
  }
  for (const ImportNotes::Warning& warning : notes.warnings) {
    complaints.push_back({object, ": " + warning.text, false});
  }
}

void checkRetargetedClips(const Rig& rig, const Character& character,
                          std::span<const ImportedCharacterPtr> sources, Complaints& complaints) {
  for (std::size_t index = 0; index < character.clips.size(); ++index) {
    const ClipSource& entry = character.clips[index];
    const Index clip = rig.findClip(entry.name);
    if (clip == noIndex || !sources[index + 1] || !isRetargeted(rig.bones, *sources[index + 1])) {
      continue;
    }
    if (const std::string fault = measureClip(rig, rig.clips[clip]).fault(); !fault.empty()) {
      complaints.push_back({character.id,
                            ": in the clip " + inQuotes(entry.name) + ", " + fault +
                                "; check the body parts of the character and of " +
                                inQuotes(entry.file),
                            false});
    }
  }
  const std::string lack = whyNoHumanoid(rig.bones);
  if (character.useMannequinClips && !lack.empty() && rig.findClip("walk") == noIndex &&
      rig.bones.size() > 1) {
    complaints.push_back(
        {character.id, " has no walk, and cannot take the mannequin's: " + lack, false});
  }
}

/// Applies a character's properties to its model. `sources` has the model, then each clip's file.
CharacterAsset dress(const CharacterAsset& plain, const Character& character,
                     std::span<const ImportedCharacterPtr> sources, Complaints& complaints) {
  CharacterAsset asset =
      scaled(plain, character.height > 0 ? character.height / plain.rig.height : character.scale);
  if (!sources[0]) {
    findBodyParts(asset.rig.bones, {character.bodyParts});
  }
  for (std::size_t index = 0; index < character.clips.size(); ++index) {
    const ClipSource& entry = character.clips[index];
    const std::string place = ": clips[" + std::to_string(index) + "]";
    if (entry.name.empty()) {
      complaints.push_back({character.id, place + " has no name, and is ignored", false});
    } else if (const Status added = addClip(asset, entry, sources[index + 1].get()); !added) {
      complaints.push_back({character.id,
                            place + " cannot use " +
                                inQuotes(entry.file.empty() ? entry.name : entry.file) + ": " +
                                added.error().message,
                            !entry.file.empty()});
    }
  }
  addSockets(asset.rig, character);
  addDefaultSockets(asset.rig, *asset.skin);
  addDefaultAliases(asset.rig);
  if (character.useMannequinClips) {
    lendMannequinClips(asset);
  }
  plantFeet(asset.rig);
  checkRetargetedClips(asset.rig, character, sources, complaints);
  checkMarkers(asset.rig, character, complaints);
  markFootsteps(asset.rig);
  addShortSteps(asset.rig);
  checkTextures(asset, character, complaints);
  asset.builds.clear();
  std::ranges::transform(buildsOf(character), std::back_inserter(asset.builds), &Build::name);
  if (sources[0]) {
    complainOf(sources[0]->notes, character.id, complaints);
  }
  return asset;
}

SkinPtr propOf(ImportedCharacter imported) {
  for (Submesh& submesh : imported.submeshes) {
    for (SkinVertex& vertex : submesh.vertices) {
      vertex.bones = glm::vec4(0);
    }
  }
  return std::make_shared<Skin>(makeSkin(imported.submeshes));
}

}  // namespace

const CharacterAsset& CharacterSet::assetOf(const Id& character) const {
  const auto found = assets.find(character);
  return found != assets.end() ? *found->second : *mannequin();
}

std::vector<const Rig*> CharacterSet::rigs() const {
  std::vector<const Rig*> all;
  all.reserve(assets.size());
  for (const auto& [id, asset] : assets) {
    all.push_back(&asset->rig);
  }
  return all;
}

CharacterSetPtr CharacterSetBuilder::bake(const Level& level, Importer& importer, const Job& job) {
  auto characterSet = std::make_shared<CharacterSet>();
  characterSet->assets[Id()] = mannequin();
  std::map<Id, Entry> baked;
  for (const Id& id : level.withRole(role::character)) {
    const Entry& entry = baked[id] = bakeCharacter(level, id, importer, job);
    characterSet->assets[id] = entry.asset;
    characterSet->complaints.insert(characterSet->complaints.end(), entry.complaints.begin(),
                                    entry.complaints.end());
  }
  characters_ = std::move(baked);
  addProps(*characterSet, level, importer, job);
  characterSet->section =
      last_ && last_->assets == characterSet->assets
          ? last_->section
          : std::make_shared<Section>(SectionKind::Rigs, encodeRigSection(characterSet->rigs()));
  return last_ = characterSet;
}

CharacterSetBuilder::Entry CharacterSetBuilder::bakeCharacter(const Level& level, const Id& id,
                                                              Importer& importer, const Job& job) {
  const auto character = resolve<Character>(level, id);
  Entry entry{.record = level.object(id), .asset = mannequin()};
  std::vector<std::string> files = {character.file == mannequinFile ? "" : character.file};
  std::ranges::transform(character.clips, std::back_inserter(files), &ClipSource::file);
  for (const std::string& file : files) {
    const auto source = importIfNamed(level, file, importer, job);
    if (!source) {
      return {.asset = mannequin(), .complaints = {{id, ": " + source.error().message}}};
    }
    entry.sources.push_back(*source);
  }
  const ImportedCharacterPtr model = entry.sources.front();
  if (model && model->submeshes.empty()) {
    return {.asset = mannequin(),
            .complaints = {{id, ": " + inQuotes(character.file) +
                                    " holds clips but no mesh; list it under clips"}}};
  }
  for (const MaterialVariety& material : character.materials) {
    std::vector<TexturePtr>& textures = entry.textures.emplace_back();
    for (const std::string& file : material.textures) {
      const auto image =
          file.empty() ? TexturePtr() : importer.importImage(level.pathOf(file), job);
      if (!image) {
        return {.asset = mannequin(), .complaints = {{id, ": " + image.error().message}}};
      }
      textures.push_back(*image);
    }
  }
  const Entry& before = characters_[id];
  if (before.record == entry.record && before.sources == entry.sources &&
      before.textures == entry.textures) {
    return before;
  }
  if (!model) {
    entry.plain = mannequin();
  } else if (before.plain && before.sources.front() == model &&
             before.record->own("bodyParts") == entry.record->own("bodyParts")) {
    entry.plain = before.plain;
  } else {
    entry.plain = std::make_shared<CharacterAsset>(makeCharacterAsset(
        *model, QFileInfo(level.pathOf(character.file)).completeBaseName().toStdString(),
        character.bodyParts));
  }
  CharacterAsset asset = dress(*entry.plain, character, entry.sources, entry.complaints);
  addPieces(asset, character, entry.textures);
  entry.asset = std::make_shared<CharacterAsset>(std::move(asset));
  return entry;
}

void CharacterSetBuilder::addProps(CharacterSet& characterSet, const Level& level,
                                   Importer& importer, const Job& job) {
  std::map<ImportedCharacterPtr, SkinPtr> used;
  const auto add = [&](const Id& owner, const std::string& name) {
    if (name.empty() || characterSet.props.contains(name)) {
      return;
    }
    if (const SkinPtr builtIn = builtInProp(name)) {
      characterSet.props[name] = builtIn;
    } else if (const auto imported = importer.importCharacter(level.pathOf(name), job)) {
      characterSet.props[name] = used[*imported] =
          props_.contains(*imported) ? props_[*imported] : propOf(**imported);
      complainOf((*imported)->notes, owner, characterSet.complaints);
    } else {
      characterSet.complaints.push_back({owner, ": " + imported.error().message});
    }
  };
  for (const Id& id : level.withRole(role::archetype)) {
    for (const AttachmentSet& set : resolve<Archetype>(level, id).attachments) {
      for (const AttachmentChoice& choice : set.list) {
        add(id, choice.staticMesh);
      }
    }
  }
  for (const Id& id : level.withRole(role::vehicle)) {
    add(id, effectiveValue(level, id, "mesh").text());
  }
  props_ = std::move(used);
}

}  // namespace throng::inline model
