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
  auto split = splitSections(bytes);
  if (!split) {
    return split.error();
  }
  std::vector<SectionPtr> sections;
  for (auto& [kind, section] : *split) {
    sections.push_back(std::make_shared<Section>(std::move(section)));
  }
  const auto pack = loadSections(sections, known);
  return pack ? Result<PackPtr>(*pack) : pack.error();
}

Result<std::shared_ptr<Pack>> loadSections(std::span<const SectionPtr> sections,
                                           const BakedData& known) {
  std::map<SectionKind, SectionPtr> byKind;
  for (const SectionPtr& section : sections) {
    byKind[section->kind] = section;
  }
  auto pack = std::make_shared<Pack>();
  for (const SectionKind kind : {SectionKind::Objects, SectionKind::NavMesh,
                                 SectionKind::CollisionMesh, SectionKind::Rigs}) {
    if (!byKind.contains(kind)) {
      return Error{"the pack is damaged: it lacks its objects, navmesh, collision mesh or rigs"};
    }
    pack->sections.push_back(byKind.at(kind));
  }
  const auto objects = decodeObjectSection(byKind.at(SectionKind::Objects)->bytes);
  if (!objects) {
    return objects.error();
  }
  const auto collisionMesh = loadPart(*byKind.at(SectionKind::CollisionMesh), known.collisionMesh);
  if (!collisionMesh) {
    return collisionMesh.error();
  }
  const bool hasSameWalls = known.navMesh && known.navMesh->collisionMesh() == *collisionMesh;
  const auto navMesh = loadPart(*byKind.at(SectionKind::NavMesh),
                                hasSameWalls ? known.navMesh : nullptr, *collisionMesh);
  if (!navMesh) {
    return navMesh.error();
  }
  const auto rigs = loadPart(*byKind.at(SectionKind::Rigs), known.rigs);
  if (!rigs) {
    return rigs.error();
  }
  pack->copies = objects->copies;
  pack->navMesh = *navMesh;
  pack->collisionMesh = *collisionMesh;
  pack->rigs = *rigs;
  pack->identity = identityOf(*byKind.at(SectionKind::Objects), *pack);
  if (byKind.contains(SectionKind::Meshes)) {
    auto meshes = decodeMeshSection(byKind.at(SectionKind::Meshes)->bytes, pack->rigs->all());
    if (!meshes) {
      return meshes.error();
    }
    pack->meshes = std::move(*meshes);
  }
  if (const Status filled = loadObjects(*objects, *pack); !filled) {
    return filled.error();
  }
  return pack;
}

}  // namespace throng
