#include "simcore/anim/outfit.h"
#include "simcore/api/hosted_pack.h"

using namespace throng;
using namespace throng::api;

namespace {

const Rig& rigOf(const HostedPack& hosted, std::uint32_t rig) {
  require(rig < hosted.pack->rigs->all().size(), "the pack has no rig of that number");
  return hosted.pack->rigs->all()[rig];
}

const AnimSet& animSetOf(const HostedPack& hosted, ThrongObject archetype) {
  return hosted.pack
      ->animSets[hosted.numbers.indexIn(hosted.numbers.archetypes, archetype, role::archetype)];
}

void requireMeshes(const HostedPack& hosted) {
  if (hosted.meshes.empty()) {
    throw Failure{THRONG_NOT_FOUND, "the pack was exported without meshes"};
  }
}

std::int32_t propNamed(const Pack& pack, const std::string& name) {
  const auto found = std::ranges::find(pack.meshes, name, &PackedMesh::name);
  return found != pack.meshes.end() ? static_cast<std::int32_t>(found - pack.meshes.begin()) : -1;
}

}  // namespace

ThrongStatus throng_pack_bones(ThrongPack pack, uint32_t rig, ThrongBone* bones, size_t size,
                               size_t capacity, size_t* count) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    Output output(bones, size, capacity, count);
    for (const Bone& bone : rigOf(hosted, rig).bones) {
      output.add({bone.name.c_str(), bone.parent, toHost(hosted.axes.modelPoint(bone.position)),
                  toHost(hosted.axes.modelRotation(bone.axes))});
    }
  });
}

ThrongStatus throng_pack_clips(ThrongPack pack, uint32_t rig, ThrongClip* clips, size_t size,
                               size_t capacity, size_t* count) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    Output output(clips, size, capacity, count);
    const Rig& own = rigOf(hosted, rig);
    for (Index index = 0; index < std::ssize(own.clips); ++index) {
      const Clip& clip = own.clips[index];
      const Clip& original = own.originalOf(index);
      output.add({original.name.c_str(), clip.duration, clip.speed() * hosted.axes.unit,
                  &original != &clip ? 1U : 0U});
    }
  });
}

ThrongStatus throng_pack_mask(ThrongPack pack, ThrongObject archetype, ThrongObject mask,
                              float* weights, size_t capacity, size_t* count) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    Output output(weights, sizeof *weights, capacity, count);
    const Index index = hosted.numbers.indexIn(hosted.numbers.masks, mask, role::mask);
    for (const float weight : animSetOf(hosted, archetype).masks[index]) {
      output.add(weight);
    }
  });
}

ThrongStatus throng_pack_mesh(ThrongPack pack, uint32_t mesh, ThrongMeshPart* parts, size_t size,
                              size_t capacity, size_t* count) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    Output output(parts, size, capacity, count);
    requireMeshes(hosted);
    require(mesh < hosted.meshes.size(), "the pack has no mesh of that number");
    const PackedMesh& own = hosted.pack->meshes[mesh];
    const auto countOf = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
    for (std::size_t index = 0; index < own.parts.size(); ++index) {
      const HostedPack::Part& part = hosted.meshes[mesh][index];
      const PackedMesh::Part& packed = own.parts[index];
      const ByteView image = packed.image != noIndex ? own.images[packed.image] : ByteView();
      output.add({part.vertices.data(), part.indices.data(), image.data(), countOf(part.vertices),
                  countOf(part.indices), countOf(image), packed.level, packed.sampling.alphaCutoff,
                  static_cast<std::uint8_t>(packed.sampling.wrap[0]),
                  static_cast<std::uint8_t>(packed.sampling.wrap[1]), packed.isDoubleSided});
    }
  });
}

ThrongStatus throng_pack_outfit(ThrongPack pack, ThrongObject archetype, uint32_t look,
                                ThrongOutfit* outfit, size_t size) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    const Outfit own = animSetOf(hosted, archetype).wardrobe.outfitOf(look);
    ThrongOutfit result{.features = static_cast<std::uint32_t>(own.features)};
    for (std::size_t tint = 0; tint < std::size(result.tints); ++tint) {
      const Vec3 color = colorOf(own, static_cast<Tint>(tint));
      std::memcpy(result.tints[tint], &color, sizeof color);
    }
    write(result, &given(outfit, "outfit"), size);
  });
}

ThrongStatus throng_pack_worn_parts(ThrongPack pack, ThrongObject archetype, uint32_t look,
                                    ThrongWornPart* parts, size_t size, size_t capacity,
                                    size_t* count) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    Output output(parts, size, capacity, count);
    const AnimSet& animSet = animSetOf(hosted, archetype);
    requireMeshes(hosted);
    const std::vector<PackedMesh>& meshes = hosted.pack->meshes;
    const auto rig = static_cast<Index>(animSet.rig - hosted.pack->rigs->all().data());
    const auto wardrobe = std::ranges::find(meshes, rig, &PackedMesh::wardrobeOf);
    const auto mesh =
        static_cast<std::uint32_t>(wardrobe != meshes.end() ? wardrobe - meshes.begin() : rig);
    for (std::uint32_t part = 0; part < meshes[mesh].parts.size(); ++part) {
      if (const Wear& wear = meshes[mesh].parts[part].wear; animSet.wardrobe.wears(look, wear)) {
        const Vec3 tint = animSet.wardrobe.tintOf(look, wear.isTinted ? wear.material : noIndex);
        output.add({mesh, part, {tint.r, tint.g, tint.b}});
      }
    }
  });
}

ThrongStatus throng_pack_attachments(ThrongPack pack, ThrongObject archetype, uint32_t look,
                                     ThrongAttachment* attachments, size_t size, size_t capacity,
                                     size_t* count) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    Output output(attachments, size, capacity, count);
    for (const WornProp& prop : propsOf(animSetOf(hosted, archetype), look)) {
      const BoneMatrix place = matrixOn(prop.socket, BoneMatrix(1), prop.scale);
      output.add({prop.choice->staticMesh.c_str(), prop.set->socketName.c_str(),
                  propNamed(*hosted.pack, prop.choice->staticMesh),
                  static_cast<std::uint32_t>(prop.socket.bone),
                  toHost(hosted.axes.modelMatrix(place))});
    }
  });
}
