#include "simcore/pack/pack.h"

#include "simcore/pack/container.h"
#include "simcore/pack/object_loader.h"

namespace throng {
namespace {

template <class Part>
Result<std::shared_ptr<const Part>> loadPart(const Section& section,
                                             const std::shared_ptr<const Part>& known,
                                             const auto&... more) {
  return known && known->contentHash() == section.hash ? known : Part::load(section.bytes, more...);
}

std::uint64_t identityOf(const Section& objects, const BakedData& baked) {
  Hasher hasher;
  hasher.add(objects.hash)
      .add(baked.navMesh->contentHash())
      .add(baked.collisionMesh->contentHash());
  for (const Rig& rig : baked.rigs->all()) {
    hasher.add(rig.height).add(std::uint64_t{rig.clips.size()});
    for (const Clip& clip : rig.clips) {
      hasher.add(clip.duration).add(clip.velocity).add(clip.cycles).add(clip.hadTravel);
      for (const ClipMarker& marker : clip.markers) {
        hasher.addText(marker.name).add(marker.time);
      }
    }
  }
  return hasher.value();
}

}  // namespace

Pack::Pack() = default;
Pack::~Pack() = default;

Index findBehavior(const Pack& pack, std::string_view id) {
  const auto found = std::ranges::find(pack.behaviors, id, &Behavior::id);
  return found != pack.behaviors.end() ? static_cast<Index>(found - pack.behaviors.begin())
                                       : noIndex;
}

Result<PackPtr> loadPack(ByteView bytes, const BakedData& known) {
  const auto sections = splitSections(bytes);
  if (!sections) {
    return sections.error();
  }
  for (const SectionKind kind : {SectionKind::Objects, SectionKind::NavMesh,
                                 SectionKind::CollisionMesh, SectionKind::Rigs}) {
    if (!sections->contains(kind)) {
      return Error{"the pack is damaged: it lacks its objects, navmesh, collision mesh or rigs"};
    }
  }
  const auto objects = decodeObjectSection(sections->at(SectionKind::Objects).bytes);
  if (!objects) {
    return objects.error();
  }
  const auto collisionMesh =
      loadPart(sections->at(SectionKind::CollisionMesh), known.collisionMesh);
  if (!collisionMesh) {
    return collisionMesh.error();
  }
  const bool hasSameWalls = known.navMesh && known.navMesh->collisionMesh() == *collisionMesh;
  const auto navMesh = loadPart(sections->at(SectionKind::NavMesh),
                                hasSameWalls ? known.navMesh : nullptr, *collisionMesh);
  if (!navMesh) {
    return navMesh.error();
  }
  const auto rigs = loadPart(sections->at(SectionKind::Rigs), known.rigs);
  if (!rigs) {
    return rigs.error();
  }
  auto pack = std::make_shared<Pack>();
  pack->navMesh = *navMesh;
  pack->collisionMesh = *collisionMesh;
  pack->rigs = *rigs;
  pack->identity = identityOf(sections->at(SectionKind::Objects), *pack);
  if (sections->contains(SectionKind::Meshes)) {
    auto meshes = decodeMeshSection(sections->at(SectionKind::Meshes).bytes, pack->rigs->all());
    if (!meshes) {
      return meshes.error();
    }
    pack->meshes = std::move(*meshes);
  }
  if (const Status filled = loadObjects(*objects, *pack); !filled) {
    return filled.error();
  }
  return PackPtr(pack);
}

}  // namespace throng
