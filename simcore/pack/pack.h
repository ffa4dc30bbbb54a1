#pragma once

#include <algorithm>
#include <memory>
#include <tuple>

#include "generated/object_types.h"
#include "simcore/anim/animated_agent.h"
#include "simcore/base/obstacle.h"
#include "simcore/nav/collision_mesh.h"
#include "simcore/nav/nav_mesh.h"
#include "simcore/pack/container.h"
#include "simcore/pack/mesh_section.h"
#include "simcore/pack/prefab_copy.h"
#include "simcore/pack/rig_section.h"
#include "simcore/types/fields/object_type.h"
#include "simcore/types/settings.h"

namespace throng {

/// A wire from a script node's output to another's input, with omitted port names filled in.
struct Wire {
  std::string_view output;
  Index target = noIndex;  ///< An index into the pack's nodes.
  std::string_view input;
};

struct ScriptNode {
  std::string id;
  const ObjectType* type = nullptr;
  const Object* object = nullptr;
  std::vector<Wire> wires;
  Index behavior = noIndex;  ///< Its index among the pack's behaviours, if it is one.

  /// Returns null when the node is of another type.
  template <class T>
  const T* as() const {
    return type->name == T::typeName ? static_cast<const T*>(object) : nullptr;
  }
};

/// The id, name and type of any one of a pack's objects.
struct ObjectHeader : Object {
  const ObjectType* type = nullptr;
};

/// The data baked from a level's models. Packs with the same sections can share it.
struct BakedData {
  std::shared_ptr<const NavMesh> navMesh;
  std::shared_ptr<const CollisionMesh> collisionMesh;
  std::shared_ptr<const Rigs> rigs;
};

/// A level in its runtime form. Each array is in order of id, and a reference's index is into the
/// array for its field's role. Worlds on any thread can share one pack.
class Pack : public BakedData {
  template <class... Types>
  using Arrays = std::tuple<std::vector<Types>...>;
  ObjectTypes::Apply<Arrays> arrays_;

  friend class ObjectLoader;

 public:
  Pack();
  Pack(const Pack&) = delete;
  Pack& operator=(const Pack&) = delete;
  ~Pack();

  /// Returns the objects of one type, with those of any type that is `StoredAs` it.
  template <class T>
  const std::vector<T>& all() const {
    return std::get<std::vector<T>>(arrays_);
  }

  /// A hash of everything that a run depends on, which excludes meshes and clips' keys.
  std::uint64_t identity = 0;
  Settings settings;

  std::vector<ObjectHeader> objects;
  std::vector<Placed> places;
  std::vector<ScriptNode> nodes;
  /// Objects with the behaviour role come first, and then the script nodes that play clips.
  std::vector<const Behavior*> behaviors;

  // Short names for the arrays that are used most.
  const std::vector<Destination>& destinations = all<Destination>();
  const std::vector<QueuePoint>& queuePoints = all<QueuePoint>();
  const std::vector<Link>& links = all<Link>();
  const std::vector<Lane>& lanes = all<Lane>();
  const std::vector<DrawnRoute>& routes = all<DrawnRoute>();
  const std::vector<Person>& persons = all<Person>();
  const std::vector<Vehicle>& vehicles = all<Vehicle>();
  const std::vector<Volume>& volumes = all<Volume>();
  const std::vector<Player>& players = all<Player>();
  const std::vector<Spawner>& spawners = all<Spawner>();
  const std::vector<PopulationManager>& managers = all<PopulationManager>();
  const std::vector<AgentList>& agentLists = all<AgentList>();
  const std::vector<Archetype>& archetypes = all<Archetype>();
  const std::vector<Character>& characters = all<Character>();
  const std::vector<Stimulus>& stimuli = all<Stimulus>();
  const std::vector<AnimMask>& masks = all<AnimMask>();
  const std::vector<AnimGraph>& graphs = all<AnimGraph>();
  const std::vector<PoseOverlay>& overlays = all<PoseOverlay>();

  std::vector<AnimSet> animSets;  ///< One for each archetype.
  AnimAssets animAssets;
  /// One mesh for each rig, the props, and the wardrobes. Empty when the pack leaves meshes out.
  std::vector<PackedMesh> meshes;

  std::vector<PrefabCopy> copies;
  /// All but the meshes, the objects first. A changed level and a recording of a reload are made
  /// from these.
  std::vector<SectionPtr> sections;

  // These are set only in a pack that `editPack` has made.
  std::shared_ptr<const Pack> original;
  LevelEdits edits;
  std::vector<Obstacle>
      fixtures;  ///< The solids of the game's copies, which are not in the navmesh.
};

using PackPtr = std::shared_ptr<const Pack>;

/// Loads a pack. It checks and copies all that it reads, so any bytes are safe and need not outlive
/// the call. To save time, it reuses each part of `known` that was loaded from an identical
/// section.
Result<PackPtr> loadPack(ByteView bytes, const BakedData& known = {});

/// Does the same with sections that have been split up.
Result<std::shared_ptr<Pack>> loadSections(std::span<const SectionPtr> sections,
                                           const BakedData& known);

/// Returns the pack as it was exported, without a game's edits.
inline const PackPtr& originalOf(const PackPtr& pack) {
  return pack->original ? pack->original : pack;
}
const PackPtr& originalOf(PackPtr&& pack) = delete;

/// Returns the index of the object with this id in an array that is in order of id, or `noIndex`.
template <class T>
Index findById(const std::vector<T>& objects, std::string_view id) {
  const auto found = std::ranges::lower_bound(objects, id, {}, &T::id);
  const bool isFound = found != objects.end() && found->id == id;
  return isFound ? static_cast<Index>(found - objects.begin()) : noIndex;
}

/// Returns the id at an index of one of a pack's arrays, or an empty text for `noIndex`.
template <class T>
std::string idAt(const std::vector<T>& objects, Index index) {
  return index != noIndex ? std::invoke(&std::remove_pointer_t<T>::id, objects[index]) : "";
}

/// Returns the index of the behaviour with this id, or `noIndex`.
Index findBehavior(const Pack& pack, std::string_view id);

}  // namespace throng
