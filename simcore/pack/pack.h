#pragma once

#include <memory>
#include <vector>

#include "simcore/nav/nav_mesh.h"
#include "simcore/types/archetype.h"
#include "simcore/types/destination.h"
#include "simcore/types/settings.h"
#include "simcore/types/spawner.h"

namespace throng {

/// A level as the runtime has it. There is an array for each role, in order of id, and a
/// reference's index is into the array for its field's role. Worlds on any thread can share one.
struct Pack {
  Settings settings;
  std::vector<Placed> places;
  std::vector<Destination> destinations;
  std::vector<QueuePoint> queuePoints;
  std::vector<Spawner> spawners;
  std::vector<AgentList> agentLists;
  std::vector<Archetype> archetypes;
  std::vector<PlayAnimation> behaviors;
  std::shared_ptr<const NavMesh> navMesh;
};
using PackPtr = std::shared_ptr<const Pack>;

/// Checks and copies all that it reads, so any bytes are safe, and need not outlive the call.
/// `known` is used, and saves time, when it was loaded from the same navmesh section.
Result<PackPtr> loadPack(ByteView bytes, const std::shared_ptr<const NavMesh>& known = nullptr);

/// The index of the object with this id in one of a pack's arrays, or `noIndex`.
template <class T>
Index findById(const std::vector<T>& objects, std::string_view id) {
  const auto found = std::ranges::lower_bound(objects, id, {}, &T::id);
  const bool isFound = found != objects.end() && found->id == id;
  return isFound ? static_cast<Index>(found - objects.begin()) : noIndex;
}

}  // namespace throng
