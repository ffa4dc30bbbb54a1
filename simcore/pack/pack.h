#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "simcore/anim/repertoire.h"
#include "simcore/fields/object_type.h"
#include "simcore/nav/nav_mesh.h"
#include "simcore/pack/mesh_section.h"
#include "simcore/pack/rig_section.h"
#include "simcore/scenery/scenery.h"
#include "simcore/types/anim_mask.h"
#include "simcore/types/archetype.h"
#include "simcore/types/destination.h"
#include "simcore/types/link.h"
#include "simcore/types/player.h"
#include "simcore/types/population.h"
#include "simcore/types/script.h"
#include "simcore/types/settings.h"
#include "simcore/types/volume.h"

namespace throng {

/// A script link, with its empty ports filled in.
struct Wire {
  std::string_view output;
  Index target = noIndex;  ///< Among the pack's nodes.
  std::string_view input;
};

struct ScriptNode {
  std::string id;
  const ObjectType* type = nullptr;
  std::variant<OnStart, OnReached, OnEnterVolume, OnGameEvent, Delay, SetEnabled, RaisePanic,
               SendGameEvent, PlayAgentAnimation, Spawner, PopulationManager>
      object;
  std::vector<Wire> wires;
  Index behavior = noIndex;  ///< What a `PlayAgentAnimation` plays.
};

/// Any one of a pack's objects.
struct Listing : Object {
  const ObjectType* type = nullptr;
};

/// What is baked from a level's models. Packs with the same sections can share it.
struct Baked {
  std::shared_ptr<const NavMesh> navMesh;
  std::shared_ptr<const Scenery> scenery;
  std::shared_ptr<const Rigs> rigs;
};

/// A level as the runtime has it. There is an array for each role, in order of id, and a
/// reference's index is into the array for its field's role. Worlds on any thread can share one.
struct Pack : Baked {
  /// A hash of all that a run depends on, so not of meshes or of clips' keys.
  std::uint64_t identity = 0;
  Settings settings;
  std::vector<Listing> listings;
  std::vector<Placed> places;
  std::vector<Destination> destinations;
  std::vector<QueuePoint> queuePoints;
  std::vector<Link> links;
  std::vector<Volume> volumes;
  std::vector<Player> players;
  std::vector<Spawner> spawners;
  std::vector<PopulationManager> managers;
  std::vector<AgentList> agentLists;
  std::vector<Archetype> archetypes;
  std::vector<Character> characters;
  std::vector<AnimMask> masks;
  std::vector<AnimGraph> graphs;
  std::vector<PoseOverlay> overlays;
  std::vector<Behavior> behaviors;  ///< Then, out of order, one for each `PlayAgentAnimation`.
  std::vector<ScriptNode> nodes;
  /// For each archetype. They point into this pack, so it must not be copied.
  std::vector<Repertoire> repertoires;
  /// One for each rig, and then the props. Empty when the pack leaves them out.
  std::vector<PackedMesh> meshes;
};
using PackPtr = std::shared_ptr<const Pack>;

/// Checks and copies all that it reads, so any bytes are safe, and need not outlive the call.
/// A part of `known` is used, and saves time, when it was loaded from the same section.
Result<PackPtr> loadPack(ByteView bytes, const Baked& known = {});

/// The index of the object with this id in one of a pack's arrays, or `noIndex`.
template <class T>
Index findById(const std::vector<T>& objects, std::string_view id) {
  const auto found = std::ranges::lower_bound(objects, id, {}, &T::id);
  const bool isFound = found != objects.end() && found->id == id;
  return isFound ? static_cast<Index>(found - objects.begin()) : noIndex;
}

}  // namespace throng
