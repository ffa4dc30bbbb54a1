#pragma once

#include "simcore/anim/poser.h"
#include "simcore/api/handle_table.h"
#include "simcore/base/axes.h"
#include "simcore/pack/pack.h"

namespace throng::api {

/// A pack, with what the C interface says of it worked out in the host's axes.
struct HostedPack {
  /// The host's numbers for one of the pack's arrays.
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

  ThrongObject objectOf(std::string_view id) const { return findById(pack->listings, id) + 1; }
  const Listing& listingOf(ThrongObject object) const;
  /// An object's place in one of the pack's arrays, which must hold it.
  Index indexIn(const Numbering& numbering, ThrongObject object, std::string_view role) const;

  PackPtr pack;
  const Axes& axes;
  Numbering archetypes, destinations, links, behaviors, masks, overlays, nodes;
  std::vector<std::vector<Part>> meshes;
  std::vector<Parameters> parameters;  ///< For each behaviour.
};

HandleTable<const HostedPack>& packs();

/// Calls `work(hosted)` for a handle, and turns what goes wrong into a status.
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
