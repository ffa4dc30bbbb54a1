#pragma once

#include "simcore/anim/pose_blender.h"
#include "simcore/api/handle_table.h"
#include "simcore/api/object_numbers.h"
#include "simcore/base/axes.h"
#include "simcore/pack/pack.h"

namespace throng::api {

/// A pack, with the data that the C interface returns for it, converted to the host's axes.
struct HostedPack {
  struct Part {
    std::vector<ThrongVertex> vertices;
    std::vector<std::uint32_t> indices;
  };

  HostedPack(PackPtr loaded, const Axes& hostAxes);

  PackPtr pack;
  const Axes& axes;
  ObjectNumbers numbers;
  std::vector<std::vector<Part>> meshes;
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
