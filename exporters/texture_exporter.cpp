#include "exporters/texture_exporter.h"

#include <QDir>
#include <QRegularExpression>

#include "exporters/bone_texture.h"
#include "exporters/float_images.h"
#include "exporters/gltf/figure_meshes.h"
#include "exporters/gltf/gltf_figure.h"
#include "exporters/json_values.h"
#include "exporters/manifest_siblings.h"
#include "model/io/files.h"
#include "simcore/anim/fitting.h"
#include "simcore/base/text.h"

namespace throng::inline exporters {
namespace {

using List = Value::List;
using Map = Value::Map;

/// Returns a skinned mesh as glTF, rotated so that it faces the engine's forward axis after the
/// engine's own glTF import.
Result<Bytes> meshFileOf(const std::vector<Bone>& bones, std::vector<Submesh> submeshes,
                         const Axes& axes) {
  const glm::mat3 turn = glm::transpose(axes.world) * axes.model;
  Rig rig{.bones = bones};
  for (Bone& bone : rig.bones) {
    bone.position = turn * bone.position;
    bone.axes = glm::quat_cast(turn) * bone.axes;
  }
  for (Submesh& submesh : submeshes) {
    for (SkinVertex& vertex : submesh.vertices) {
      vertex.position = turn * vertex.position;
      vertex.normal = turn * vertex.normal;
    }
  }
  const std::vector<BoneMatrix> pose(rig.bones.size(), BoneMatrix(1));
  std::vector<Joint> joints(pose.size());
  for (Index bone = 0; bone < std::ssize(pose); ++bone) {
    joints[bone] = localJointOf(rig, pose, bone);
  }
  GltfFile file;
  file.model().asset.generator = boneTexturesMaker;
  addFigure(file, file.addNode("Character", -1), rig, joints,
            FigureMeshes(file).undressed(submeshes));
  return file.write();
}

Map describe(const Rig& rig, std::span<const int> rows, const Axes& axes) {
  List bones;
  for (const Bone& bone : rig.bones) {
    bones.emplace_back(Map{{"name", bone.name}, {"parent", bone.parent}});
  }
  List sockets;
  for (const RigSocket& socket : rig.sockets) {
    sockets.emplace_back(Map{{"name", socket.name},
                             {"bone", socket.bone},
                             {"position", jsonOf(axes.modelPoint(socket.place.position))},
                             {"rotation", jsonOf(axes.modelRotation(socket.place.rotation))},
                             {"size", jsonOf(socket.size)}});
  }
  List clips;
  int row = 1;
  for (Index index = 0; index < std::ssize(rig.clips); ++index) {
    const Clip& clip = rig.clips[index];
    List markers;
    for (const ClipMarker& marker : clip.markers) {
      markers.emplace_back(Map{{"name", marker.name}, {"time", jsonOf(marker.time)}});
    }
    clips.emplace_back(Map{{"name", rig.originalOf(index).name},
                           {"isShortSteps", &rig.originalOf(index) != &clip},
                           {"duration", jsonOf(clip.duration)},
                           {"speed", jsonOf(clip.speed() * axes.unit)},
                           {"markers", markers},
                           {"firstRow", row},
                           {"rows", rows[index]}});
    row += rows[index];
  }
  return {{"bones", bones},
          {"sockets", sockets},
          {"clips", clips},
          {"width", 3 * static_cast<int>(bones.size())},
          {"height", row}};
}

/// Returns a prop where it is worn in the reference pose, and skinned to its socket's bone.
std::vector<Submesh> skinnedProp(std::vector<Submesh> submeshes, const RigSocket& socket,
                                 Vec3 scale) {
  for (Submesh& submesh : submeshes) {
    for (SkinVertex& vertex : submesh.vertices) {
      vertex.position = socket.place.position + socket.place.rotation * (vertex.position * scale);
      vertex.normal = socket.place.rotation * (vertex.normal / scale);
      vertex.bones = {socket.bone, 0, 0, 0};
      vertex.weights = {1, 0, 0, 0};
    }
  }
  return submeshes;
}

/// The manifest lists this many looks, for a game that does not ask the runtime for each person's.
constexpr std::uint32_t sampleCount = 32;

Map describe(const Outfit& outfit) {
  List tints;
  for (int tint = 0; tint <= static_cast<int>(Tint::Shoe); ++tint) {
    tints.emplace_back(jsonOf(colorOf(outfit, static_cast<Tint>(tint))));
  }
  return {{"tints", tints}, {"features", static_cast<int>(outfit.features)}};
}

List sampleOutfits() {
  List outfits;
  for (std::uint32_t look = 0; look < sampleCount; ++look) {
    outfits.emplace_back(describe(outfitOf(look, {})));
  }
  return outfits;
}

/// Returns a part of a file's name, such as "1-Old-man".
QString numberedName(Index number, const std::string& name) {
  static const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
  return QString::number(number) + "-" + QString::fromStdString(name).replace(unsafe, "-").left(40);
}

/// Makes the files of one character, and its entry in the manifest.
class CharacterFiles {
 public:
  CharacterFiles(const ExportTarget& target, const Compilation& build, Index character,
                 ExportedFiles& files)
      : target_(target),
        build_(build),
        character_(character),
        files_(files),
        id_(character == noIndex ? Id() : build.pack->characters[character].id),
        name_(id_.empty() ? "Mannequin" : build.level->nameOf(id_)),
        rig_(build.pack->rigs->of(character)) {}

  const std::string& name() const { return name_; }

  Result<Map> make(const std::vector<const Archetype*>& users) {
    const auto rows = rowsOfClips(rig_, build_.characterSet->assetOf(id_).skin->levels[0]);
    if (!rows) {
      return rows.error();
    }
    const std::vector<glm::vec4> texels = boneTexelsOf(rig_, *rows, target_.axes);
    const int width = 3 * static_cast<int>(rig_.bones.size());
    Map entry = describe(rig_, *rows, target_.axes);
    entry["texture"] = add(".exr", encodeExr(texels, width, boneTexturesMaker));
    if (target_.axes.name == "gltf" || target_.axes.name == "godot") {
      addGodotSettings(files_, files_.back().path);
    }
    entry["dds"] = add(".dds", encodeDds(texels, width, boneTexturesMaker));
    entry["mesh"] = add(
        ".glb", meshFileOf(rig_.bones, build_.characterSet->assetOf(id_).skin->levels[target_.lod],
                           target_.axes));
    List archetypes;
    List props;
    List looks;
    for (const Archetype* archetype : users) {
      archetypes.emplace_back(archetype->id);
      addProps(props, *archetype);
      addLooks(looks, *archetype);
    }
    entry.insert({{"id", id_},
                  {"name", name_},
                  {"rig", character_ + 1},
                  {"archetypes", archetypes},
                  {"props", props},
                  {"looks", looks}});
    return failure_ ? Result<Map>(*failure_) : entry;
  }

 private:
  /// Adds a file whose name has this ending, and returns the name.
  std::string add(const QString& ending, Result<Bytes> content) {
    const QFileInfo manifest(target_.path);
    const QString name =
        manifest.completeBaseName() + "." + numberedName(character_ + 1, name_) + ending;
    if (!content) {
      failure_ = content.error();
    }
    files_.push_back({manifest.dir().filePath(name), content ? std::move(*content) : Bytes()});
    return name.toStdString();
  }

  void addLooks(List& looks, const Archetype& archetype) {
    const CharacterAsset& asset = build_.characterSet->assetOf(id_);
    const Wardrobe& wardrobe =
        build_.pack->animSets[&archetype - build_.pack->archetypes.data()].wardrobe;
    for (std::uint32_t sample = 0; sample < sampleCount && !asset.pieces.empty(); ++sample) {
      const auto look = static_cast<std::uint32_t>(scramble(sample));
      List pieces;
      for (const WornSkin& worn : skinsWornBy(asset, wardrobe, look)) {
        std::string& file = pieceFiles_[worn.skin];
        if (file.empty()) {
          file = add(".piece-" + QString::number(pieceFiles_.size()) + ".glb",
                     meshFileOf(rig_.bones, worn.skin->levels[target_.lod], target_.axes));
        }
        pieces.emplace_back(Map{{"mesh", file}, {"outfit", describe(worn.outfit)}});
      }
      looks.emplace_back(Map{{"archetype", archetype.id},
                             {"scale", jsonOf(wardrobe.heightOf(look))},
                             {"pieces", pieces}});
    }
  }

  void addProps(List& props, const Archetype& archetype) {
    for (std::size_t index = 0; index < archetype.attachments.size(); ++index) {
      const AttachmentSet& set = archetype.attachments[index];
      const std::optional<RigSocket> socket = rig_.findSocket(set.socketName);
      float total = 0;
      for (const AttachmentChoice& choice : set.list) {
        total += choice.chance;
      }
      for (const AttachmentChoice& choice : set.list) {
        if (socket && choice.chance > 0 && build_.characterSet->props.contains(choice.staticMesh)) {
          props.emplace_back(Map{{"name", choice.staticMesh},
                                 {"archetype", archetype.id},
                                 {"set", static_cast<int>(index)},
                                 {"socket", set.socketName},
                                 {"chance", jsonOf(choice.chance / total)},
                                 {"mesh", propFileOf(fitProp(rig_, {}, *socket, set, choice))}});
        }
      }
    }
  }

  std::string propFileOf(const WornProp& prop) {
    const AttachmentChoice& choice = *prop.choice;
    const std::uint64_t fit =
        Hasher().add(choice.position).add(choice.rotation).add(prop.scale).value();
    std::string& file = propFiles_[{choice.staticMesh, prop.socket.name, fit}];
    if (file.empty()) {
      const std::string stem =
          QFileInfo(QString::fromStdString(choice.staticMesh)).completeBaseName().toStdString();
      const std::vector<Submesh>& submeshes =
          build_.characterSet->props.at(choice.staticMesh)->levels[target_.lod];
      file = add(
          "." + numberedName(static_cast<Index>(propFiles_.size()), stem) + ".glb",
          meshFileOf(rig_.bones, skinnedProp(submeshes, prop.socket, prop.scale), target_.axes));
    }
    return file;
  }

  const ExportTarget& target_;
  const Compilation& build_;
  Index character_;
  ExportedFiles& files_;
  Id id_;
  std::string name_;
  const Rig& rig_;
  std::map<std::tuple<std::string, std::string, std::uint64_t>, std::string> propFiles_;
  std::map<SkinPtr, std::string> pieceFiles_;
  std::optional<Error> failure_;
};

}  // namespace

Result<ExportedFiles> exportTextures(const ExportTarget& target, const Compilation& build,
                                     const Job& job) {
  std::map<Index, std::vector<const Archetype*>> users;
  for (const Archetype& archetype : build.pack->archetypes) {
    users[archetype.character.index].push_back(&archetype);
  }
  if (users.empty()) {
    users[noIndex];
  }
  ExportedFiles files;
  List characters;
  for (const auto& [index, archetypes] : users) {
    job.report("Sampling the clips",
               static_cast<float>(characters.size()) / static_cast<float>(users.size()));
    CharacterFiles character(target, build, index, files);
    auto entry = character.make(archetypes);
    if (!entry) {
      return fileError(target.path, inQuotes(character.name()) + ": " + entry.error().message);
    }
    characters.emplace_back(std::move(*entry));
  }
  if (const Status spared = checkSiblings(target.path, files); !spared) {
    return spared.error();
  }
  files.push_back({target.path, jsonFileOf(boneTexturesFormat, target.axes,
                                           {{"characters", std::move(characters)},
                                            {"outfits", sampleOutfits()}})});
  return files;
}

}  // namespace throng::inline exporters
