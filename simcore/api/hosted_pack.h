#pragma once

#include "simcore/anim/pose_blender.h"
#include "simcore/api/handle_table.h"
#include "simcore/base/axes.h"
#include "simcore/pack/pack.h"

namespace throng::api {

/// A pack, with the data that the C interface returns for it, converted to the host's axes.
struct HostedPack {
  /// Maps indices in one of the pack's arrays to the host's object numbers.
  struct Numbering {
    std::vector<ThrongObject> objects;

    ThrongObject operator[](Index index) const { return index == noIndex ? 0 : objects[index]; }
  };

  struct Part {
    std::vector<ThrongVertex> vertices;
    std::vector<std::uint32_t> indices;
  };

  struct Parameters {
    std::vector<const char*> names;
    std::vector<const char*> values;
  };

  HostedPack(PackPtr loaded, const Axes& hostAxes);

  ThrongObject objectOf(std::string_view id) const { return findById(pack->objects, id) + 1; }
  const ObjectHeader& objectAt(ThrongObject object) const;
  /// Returns an object's index in one of the pack's arrays. Throws if the array does not hold it.
  Index indexIn(const Numbering& numbering, ThrongObject object, std::string_view role) const;

  PackPtr pack;
  const Axes& axes;
  Numbering archetypes, destinations, links, persons, vehicles, behaviors, masks, overlays, nodes;
  std::vector<std::vector<Part>> meshes;
  std::vector<Parameters> parameters;  ///< One for each `CustomBehavior`.
};

HandleTable<const HostedPack>& packs();

/// Calls `work(hosted)` for a handle, and turns any exception into a status.
template <class Work>
ThrongStatus withPack(const char* function, ThrongPack handle, Work work) noexcept {
  return guard(function, [&] { work(*packs().find(handle)); });
}

inline ThrongQuat toHost(Quat rotation) {
  return {rotation.x, rotation.y, rotation.z, rotation.w};
}

inline ThrongMatrix toHost(const BoneMatrix& matrix) {
  ThrongMatrix rows;
  static_assert(sizeof rows == sizeof matrix);
  std::memcpy(&rows, &matrix, sizeof rows);
  return rows;
}

}  // namespace throng::api
