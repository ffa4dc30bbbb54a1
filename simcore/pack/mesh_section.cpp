#include "simcore/pack/mesh_section.h"

#include <cstring>

#include <sections_generated.h>

namespace throng {
namespace {

constexpr std::size_t floatsInVertex = 21;
static_assert(sizeof(SkinVertex) == floatsInVertex * sizeof(float));

bool isSoundVertex(const SkinVertex& vertex, std::size_t bones) {
  const auto isBelow = [](float number, std::size_t limit) {
    return number >= 0 && number < static_cast<float>(limit);
  };
  return isBelow(vertex.tint, static_cast<std::size_t>(Tint::Shoe) + 1) &&
         isBelow(vertex.feature, 2 * Ponytail) && isBelow(vertex.bones.x, bones) &&
         isBelow(vertex.bones.y, bones) && isBelow(vertex.bones.z, bones) &&
         isBelow(vertex.bones.w, bones);
}

bool addPart(PackedMesh& mesh, fb::MeshPartT& packed, std::size_t bones) {
  const std::size_t count = packed.vertices.size() / floatsInVertex;
  if (count == 0 || packed.vertices.size() % floatsInVertex != 0 ||
      packed.triangles.size() % 3 != 0 || packed.image < noIndex ||
      packed.image >= std::ssize(mesh.images) || !std::isfinite(packed.alpha_cutoff) ||
      Wrap{std::max(packed.wrap_u, packed.wrap_v)} > Wrap::Clamp ||
      !std::ranges::all_of(packed.vertices, [](float number) { return std::isfinite(number); })) {
    return false;
  }
  PackedMesh::Part& part = mesh.parts.emplace_back(
      PackedMesh::Part{std::vector<SkinVertex>(count),
                       std::move(packed.triangles),
                       packed.level,
                       packed.image,
                       {packed.alpha_cutoff, {Wrap{packed.wrap_u}, Wrap{packed.wrap_v}}},
                       packed.is_double_sided,
                       {packed.build, packed.part_set, packed.part, packed.material, packed.texture,
                        packed.is_tinted}});
  std::memcpy(static_cast<void*>(part.vertices.data()), packed.vertices.data(),
              count * sizeof(SkinVertex));
  return std::ranges::all_of(part.indices, [&](std::size_t index) { return index < count; }) &&
         std::ranges::all_of(
             part.vertices, [&](const SkinVertex& vertex) { return isSoundVertex(vertex, bones); });
}

std::unique_ptr<fb::MeshT> encodeMesh(const PackedMesh& mesh) {
  auto packed = std::make_unique<fb::MeshT>();
  packed->name = mesh.name;
  packed->wardrobe_of = mesh.wardrobeOf;
  for (const Bytes& image : mesh.images) {
    packed->images.emplace_back(std::make_unique<fb::ImageT>())->content = image;
  }
  for (const PackedMesh::Part& part : mesh.parts) {
    fb::MeshPartT& entry = *packed->parts.emplace_back(std::make_unique<fb::MeshPartT>());
    entry.vertices.resize(part.vertices.size() * floatsInVertex);
    std::memcpy(entry.vertices.data(), part.vertices.data(),
                part.vertices.size() * sizeof(SkinVertex));
    entry.triangles = part.indices;
    entry.level = part.level;
    entry.image = part.image;
    entry.alpha_cutoff = part.sampling.alphaCutoff;
    entry.wrap_u = static_cast<std::uint8_t>(part.sampling.wrap[0]);
    entry.wrap_v = static_cast<std::uint8_t>(part.sampling.wrap[1]);
    entry.is_double_sided = part.isDoubleSided;
    entry.build = part.wear.build;
    entry.part_set = part.wear.partSet;
    entry.part = part.wear.part;
    entry.material = part.wear.material;
    entry.texture = part.wear.texture;
    entry.is_tinted = part.wear.isTinted;
  }
  return packed;
}

}  // namespace

Bytes encodeMeshSection(std::span<const PackedMesh> meshes) {
  fb::MeshSectionT section;
  for (const PackedMesh& mesh : meshes) {
    section.meshes.push_back(encodeMesh(mesh));
  }
  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(fb::MeshSection::Pack(builder, &section));
  return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

Result<std::vector<PackedMesh>> decodeMeshSection(ByteView section, std::span<const Rig> rigs) {
  const Error malformed{"the mesh section is malformed"};
  if (!flatbuffers::Verifier(section.data(), section.size()).VerifyBuffer<fb::MeshSection>()) {
    return malformed;
  }
  fb::MeshSectionT packed;
  flatbuffers::GetRoot<fb::MeshSection>(section.data())->UnPackTo(&packed);
  if (packed.meshes.size() < rigs.size()) {
    return malformed;
  }
  std::vector<PackedMesh> meshes;
  for (const auto& entry : packed.meshes) {
    const Index rig =
        meshes.size() < rigs.size() ? static_cast<Index>(meshes.size()) : entry->wardrobe_of;
    if (rig < noIndex || rig >= std::ssize(rigs)) {
      return malformed;
    }
    const std::size_t bones = rig != noIndex ? rigs[rig].bones.size() : 1;
    PackedMesh& mesh =
        meshes.emplace_back(PackedMesh{.name = entry->name, .wardrobeOf = entry->wardrobe_of});
    for (const auto& image : entry->images) {
      mesh.images.push_back(std::move(image->content));
    }
    if (!std::ranges::all_of(entry->parts,
                             [&](const auto& part) { return addPart(mesh, *part, bones); })) {
      return malformed;
    }
  }
  return meshes;
}

}  // namespace throng
