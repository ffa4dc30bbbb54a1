#include "model/cast/cast.h"

#include <QFileInfo>

#include "model/character/anatomy.h"
#include "model/character/planting.h"
#include "model/character/short_steps.h"
#include "model/character/simplify.h"
#include "model/document/built_in_files.h"
#include "model/document/resolve.h"
#include "model/mannequin/mannequin.h"
#include "simcore/anim/physique.h"
#include "simcore/base/text.h"
#include "simcore/pack/rig_section.h"
#include "simcore/types/archetype.h"

namespace throng {
namespace {

using Complaints = std::vector<Cast::Complaint>;

Result<PuppetPtr> importIfNamed(const Level& level, const std::string& file, Importer& importer,
                                const Job& job) {
  if (file == mannequinFile) {
    return mannequinPuppet();
  }
  return file.empty() ? PuppetPtr() : importer.importPuppet(level.pathOf(file), job);
}

void addSockets(Rig& rig, const Character& character) {
  for (const Socket& socket : character.sockets) {
    if (const Index index = rig.findBone(socket.bone); index != noIndex) {
      const Bone& bone = rig.bones[index];
      std::erase_if(rig.sockets, [&](const Mount& other) { return other.name == socket.name; });
      rig.sockets.push_back({socket.name,
                             index,
                             {bone.axes * glm::quat_cast(transformOf(Vec3(0), socket.rotation)),
                              bone.position + bone.axes * socket.position}});
    }
  }
}

void lendMannequinClips(Actor& actor) {
  if (!Physique(actor.rig.bones).isHumanoid) {
    return;
  }
  for (const Recording& recording : mannequinPuppet()->recordings) {
    if (actor.rig.findClip(recording.name) == noIndex) {
      // It cannot fail: the takes exist, and no two of the mannequin's bones share a name.
      std::ignore = addClip(actor, {.name = recording.name}, mannequinPuppet().get());
    }
  }
}

/// `sources` has the model, and then the file of each clip.
Actor dress(const Actor& plain, const Character& character, std::span<const PuppetPtr> sources,
            Complaints& complaints) {
  Actor actor =
      scaled(plain, character.height > 0 ? character.height / plain.rig.height : character.scale);
  findBodyParts(actor.rig.bones, character.bodyParts);
  for (std::size_t index = 0; index < character.clips.size(); ++index) {
    const ClipSource& entry = character.clips[index];
    const std::string place = ": clips[" + std::to_string(index) + "]";
    if (entry.name.empty()) {
      complaints.push_back({character.id, place + " has no name, and is ignored", false});
    } else if (const Status added = addClip(actor, entry, sources[index + 1].get()); !added) {
      complaints.push_back({character.id,
                            place + " cannot use " +
                                inQuotes(entry.file.empty() ? entry.name : entry.file) + ": " +
                                added.error().message,
                            !entry.file.empty()});
    }
  }
  addSockets(actor.rig, character);
  addUsualNames(actor.rig);
  if (character.useMannequinClips) {
    lendMannequinClips(actor);
  }
  plantFeet(actor.rig);
  addShortSteps(actor.rig);
  for (const std::string& texture :
       sources[0] ? sources[0]->missingTextures : std::vector<std::string>()) {
    complaints.push_back(
        {character.id, ": the texture " + inQuotes(texture) + " was not found", false});
  }
  return actor;
}

SkinPtr propOf(Puppet puppet) {
  for (Patch& patch : puppet.patches) {
    for (SkinVertex& vertex : patch.vertices) {
      vertex.bones = glm::vec4(0);
    }
  }
  return std::make_shared<Skin>(makeSkin(puppet.patches));
}

}  // namespace

const Actor& Cast::actorOf(const Id& character) const {
  const auto found = actors.find(character);
  return found != actors.end() ? *found->second : *mannequin();
}

std::vector<const Rig*> Cast::rigs() const {
  std::vector<const Rig*> all;
  all.reserve(actors.size());
  for (const auto& [id, actor] : actors) {
    all.push_back(&actor->rig);
  }
  return all;
}

CastPtr CastBaker::bake(const Level& level, Importer& importer, const Job& job) {
  auto cast = std::make_shared<Cast>();
  cast->actors[Id()] = mannequin();
  std::map<Id, Entry> baked;
  for (const Id& id : level.withRole(role::character)) {
    const Entry& entry = baked[id] = bakeCharacter(level, id, importer, job);
    cast->actors[id] = entry.actor;
    cast->complaints.insert(cast->complaints.end(), entry.complaints.begin(),
                            entry.complaints.end());
  }
  characters_ = std::move(baked);
  addProps(*cast, level, importer, job);
  cast->section =
      last_ && last_->actors == cast->actors
          ? last_->section
          : std::make_shared<Section>(SectionKind::Rigs, encodeRigSection(cast->rigs()));
  return last_ = cast;
}

CastBaker::Entry CastBaker::bakeCharacter(const Level& level, const Id& id, Importer& importer,
                                          const Job& job) {
  const auto character = resolve<Character>(level, id);
  Entry entry{.record = level.object(id), .actor = mannequin()};
  std::vector<std::string> files = {character.file == mannequinFile ? "" : character.file};
  std::ranges::transform(character.clips, std::back_inserter(files), &ClipSource::file);
  for (const std::string& file : files) {
    const auto source = importIfNamed(level, file, importer, job);
    if (!source) {
      return {.actor = mannequin(), .complaints = {{id, ": " + source.error().message}}};
    }
    entry.sources.push_back(*source);
  }
  const PuppetPtr model = entry.sources.front();
  if (model && model->patches.empty()) {
    return {.actor = mannequin(),
            .complaints = {{id, ": " + inQuotes(character.file) +
                                    " holds clips but no mesh; list it under clips"}}};
  }
  const Entry& before = characters_[id];
  if (before.record == entry.record && before.sources == entry.sources) {
    return before;
  }
  if (!model) {
    entry.plain = mannequin();
  } else if (before.plain && before.sources.front() == model) {
    entry.plain = before.plain;
  } else {
    entry.plain = std::make_shared<Actor>(makeActor(
        *model, QFileInfo(level.pathOf(character.file)).completeBaseName().toStdString()));
  }
  entry.actor =
      std::make_shared<Actor>(dress(*entry.plain, character, entry.sources, entry.complaints));
  return entry;
}

void CastBaker::addProps(Cast& cast, const Level& level, Importer& importer, const Job& job) {
  std::map<PuppetPtr, SkinPtr> used;
  const auto add = [&](const Id& archetype, const std::string& name) {
    if (name.empty() || cast.props.contains(name)) {
      return;
    }
    if (const SkinPtr builtIn = builtInProp(name)) {
      cast.props[name] = builtIn;
    } else if (const auto puppet = importer.importPuppet(level.pathOf(name), job)) {
      cast.props[name] = used[*puppet] =
          props_.contains(*puppet) ? props_[*puppet] : propOf(**puppet);
    } else {
      cast.complaints.push_back({archetype, ": " + puppet.error().message});
    }
  };
  for (const Id& id : level.withRole(role::archetype)) {
    for (const AttachmentSet& set : resolve<Archetype>(level, id).attachments) {
      for (const AttachmentChoice& choice : set.list) {
        add(id, choice.staticMesh);
      }
    }
  }
  props_ = std::move(used);
}

}  // namespace throng
