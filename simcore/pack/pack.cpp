#include "simcore/pack/pack.h"

#include "simcore/pack/container.h"
#include "simcore/pack/object_section.h"
#include "simcore/types/runtime_types.h"

namespace throng {
namespace {

/// Puts objects in the pack's arrays, with their references turned into indices.
class Filler {
 public:
  Filler(const ObjectSection& section, Pack& pack) : section_(section), pack_(pack) {
    std::map<std::string_view, Index> counts;
    for (const PackedObject& object : section.objects) {
      for (const std::string_view role : object.type->roles) {
        indices_[{role, object.id}] = counts[role]++;
      }
    }
  }

  void fill() {
    pack_.settings = settingsType().make<Settings>(section_.settings);
    for (const PackedObject& object : section_.objects) {
      add<Destination>(object, pack_.destinations);
      add<InteractionDestination>(object, pack_.destinations);
      add<QueuePoint>(object, pack_.queuePoints);
      add<Marker>(object);
      add<Spawner>(object, pack_.spawners);
      add<AgentList>(object, pack_.agentLists);
      add<Archetype>(object, pack_.archetypes);
      add<PlayAnimation>(object, pack_.behaviors);
    }
  }

 private:
  /// Does nothing unless the object is a `T`.
  template <class T, class... Arrays>
  void add(const PackedObject& packed, Arrays&... arrays) {
    if (packed.type->name != T::typeName) {
      return;
    }
    T object = packed.type->make<T>(packed.values, [&](std::string_view role, std::string_view id) {
      return id.empty() ? noIndex : indices_.at({role, id});
    });
    object.id = packed.id;
    if constexpr (std::is_base_of_v<Placed, T>) {
      pack_.places.push_back(object);
    }
    (arrays.push_back(object), ...);
  }

  const ObjectSection& section_;
  Pack& pack_;
  std::map<std::pair<std::string_view, std::string_view>, Index> indices_;
};

}  // namespace

Result<PackPtr> loadPack(ByteView bytes, const std::shared_ptr<const NavMesh>& known) {
  const auto sections = splitSections(bytes);
  if (!sections) {
    return sections.error();
  }
  if (!sections->contains(SectionKind::Objects) || !sections->contains(SectionKind::NavMesh)) {
    return Error{"the pack is damaged: it lacks its objects or its navmesh"};
  }
  const auto objects = decodeObjectSection(sections->at(SectionKind::Objects).bytes);
  if (!objects) {
    return objects.error();
  }
  const Section& navSection = sections->at(SectionKind::NavMesh);
  const bool isKnown = known && known->contentHash() == navSection.hash;
  const auto navMesh = isKnown ? known : NavMesh::load(navSection.bytes);
  if (!navMesh) {
    return navMesh.error();
  }
  auto pack = std::make_shared<Pack>();
  pack->navMesh = *navMesh;
  Filler(*objects, *pack).fill();
  return PackPtr(pack);
}

}  // namespace throng
