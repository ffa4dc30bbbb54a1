#include "exporters/texture_exporter.h"

#include <QDir>
#include <QRegularExpression>

#include "exporters/bone_texture.h"
#include "exporters/gltf/gltf_figure.h"
#include "exporters/json_values.h"
#include "model/io/files.h"
#include "simcore/base/text.h"

namespace throng::inline exporters {
namespace {

using List = Value::List;
using Map = Value::Map;

/// Returns a character's mesh as glTF, rotated so that it faces the engine's forward axis after the
/// engine's own glTF import.
Result<Bytes> meshFileOf(const CharacterAsset& asset, const ExportTarget& target) {
  const glm::mat3 turn = glm::transpose(target.axes.world) * target.axes.model;
  Rig rig{.bones = asset.rig.bones};
  for (Bone& bone : rig.bones) {
    bone.position = turn * bone.position;
    bone.axes = glm::quat_cast(turn) * bone.axes;
  }
  std::vector<Submesh> submeshes = asset.skin->levels[target.lod];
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
  addFigure(file, file.addNode("Character", -1), rig, joints, submeshes, outfitOf(0, {}));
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
                             {"rotation", jsonOf(axes.modelRotation(socket.place.rotation))}});
  }
  List clips;
  int row = 1;
  for (Index index = 0; index < std::ssize(rig.clips); ++index) {
    const Clip& clip = rig.clips[index];
    clips.emplace_back(Map{{"name", rig.originalOf(index).name},
                           {"isShortSteps", &rig.originalOf(index) != &clip},
                           {"duration", jsonOf(clip.duration)},
                           {"speed", jsonOf(clip.speed() * axes.unit)},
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

/// Returns a character's file name stem, such as "crowd.1-Old-man" for the manifest "crowd.json".
QString stemOf(const QString& manifest, Index rig, const std::string& name) {
  static const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
  return QFileInfo(manifest).completeBaseName() + "." + QString::number(rig) + "-" +
         QString::fromStdString(name).replace(unsafe, "-").left(40);
}

}  // namespace

Result<ExportedFiles> exportTextures(const ExportTarget& target, const Compilation& build,
                                     const Job& job) {
  std::map<Index, List> users;
  for (const Archetype& archetype : build.pack->archetypes) {
    users[archetype.character.index].emplace_back(archetype.id);
  }
  if (users.empty()) {
    users[noIndex];
  }
  const QDir folder = QFileInfo(target.path).dir();
  ExportedFiles files;
  List characters;
  for (const auto& [index, archetypes] : users) {
    job.report("Sampling the clips",
               static_cast<float>(characters.size()) / static_cast<float>(users.size()));
    const Id id = index == noIndex ? Id() : build.pack->characters[index].id;
    const std::string name = id.empty() ? "Mannequin" : build.level->nameOf(id);
    const Rig& rig = build.pack->rigs->of(index);
    const auto rows = rowsOfClips(rig);
    auto texture = rows ? boneTextureOf(rig, *rows, target.axes) : rows.error();
    auto mesh = meshFileOf(build.characterSet->assetOf(id), target);
    if (!texture || !mesh) {
      return fileError(target.path,
                       inQuotes(name) + ": " + (texture ? mesh : texture).error().message);
    }
    const QString stem = stemOf(target.path, index + 1, name);
    files.push_back({folder.filePath(stem + ".exr"), std::move(*texture)});
    files.push_back({folder.filePath(stem + ".glb"), std::move(*mesh)});
    Map entry = describe(rig, *rows, target.axes);
    entry.insert({{"id", id},
                  {"name", name},
                  {"rig", index + 1},
                  {"archetypes", archetypes},
                  {"texture", stem.toStdString() + ".exr"},
                  {"mesh", stem.toStdString() + ".glb"}});
    characters.emplace_back(std::move(entry));
  }
  files.push_back({target.path, jsonFileOf("throng-bone-textures", target.axes,
                                           {{"characters", std::move(characters)}})});
  return files;
}

}  // namespace throng::inline exporters
