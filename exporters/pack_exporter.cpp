#include "exporters/pack_exporter.h"

#include "simcore/pack/container.h"

namespace throng::inline exporters {
namespace {

void addParts(PackedMesh& mesh, const Piece& piece, std::map<QByteArray, Index>& images) {
  for (std::size_t level = 0; level < Skin::lodCount; ++level) {
    for (const Submesh& submesh : piece.skin->levels[level]) {
      if (submesh.indices.empty()) {
        continue;
      }
      PackedMesh::Part& part =
          mesh.parts.emplace_back(PackedMesh::Part{.vertices = submesh.vertices,
                                                   .indices = submesh.indices,
                                                   .level = static_cast<std::uint8_t>(level),
                                                   .isDoubleSided = submesh.isDoubleSided,
                                                   .wear = piece.wear});
      if (const TexturePtr& texture = submesh.texture) {
        const auto [image, isNew] =
            images.emplace(texture->file, static_cast<Index>(images.size()));
        if (isNew) {
          mesh.images.emplace_back(texture->file.begin(), texture->file.end());
        }
        part.image = image->second;
        part.sampling = texture->sampling;
      }
    }
  }
}

PackedMesh meshOf(const std::string& name, const std::vector<Piece>& pieces) {
  PackedMesh mesh{name};
  std::map<QByteArray, Index> images;
  for (const Piece& piece : pieces) {
    addParts(mesh, piece, images);
  }
  return mesh;
}

Section meshSectionOf(const CharacterSet& characterSet) {
  std::vector<PackedMesh> meshes;
  meshes.reserve(characterSet.assets.size() + characterSet.props.size());
  for (const auto& [id, asset] : characterSet.assets) {
    meshes.push_back(meshOf({}, {{.skin = asset->skin}}));
  }
  for (const auto& [name, skin] : characterSet.props) {
    meshes.push_back(meshOf(name, {{.skin = skin}}));
  }
  Index rig = 0;
  for (const auto& [id, asset] : characterSet.assets) {
    if (!asset->pieces.empty()) {
      meshes.emplace_back(meshOf({}, asset->pieces)).wardrobeOf = rig;
    }
    ++rig;
  }
  return {SectionKind::Meshes, encodeMeshSection(meshes)};
}

}  // namespace

Result<Bytes> exportPack(const ExportTarget& target, const Compilation& build) {
  auto sections = splitSections(build.packBytes);
  if (!sections) {
    return sections.error();
  }
  if (!target.hasClipData) {
    sections->at(SectionKind::Rigs) = {SectionKind::Rigs,
                                       encodeRigSection(build.characterSet->rigs(), false)};
  }
  if (target.hasMeshes) {
    sections->emplace(SectionKind::Meshes, meshSectionOf(*build.characterSet));
  }
  std::vector<SectionPtr> parts;
  for (auto& [kind, section] : *sections) {
    parts.push_back(std::make_shared<Section>(std::move(section)));
  }
  Bytes bytes = joinSections(parts);
  if (const auto pack = loadPack(bytes, *build.pack); !pack) {
    return Error{"the runtime would refuse it: " + pack.error().message};
  }
  return bytes;
}

}  // namespace throng::inline exporters
