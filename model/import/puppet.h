#pragma once

#include "model/geometry/skin.h"
#include "simcore/anim/rig.h"

namespace throng {

/// Every bone in the model's own space, frame after frame, evenly spaced from start to end.
struct Recording {
  static constexpr float framesASecond = 30;

  std::string name;
  float duration = 0;
  std::vector<Joint> keys;
};

/// A character, a prop or a motion as its file has it, in metres and with all scaling applied.
struct Puppet {
  std::vector<Bone> bones;  ///< At least one.
  std::vector<Patch> patches;
  std::vector<Recording> recordings;
  std::vector<std::string> missingTextures;
  bool hasSkeleton = false;  ///< If not, its one bone is made up.
  bool isCapture = false;    ///< From a BVH file, which declares no unit and no axes.
};

using PuppetPtr = std::shared_ptr<const Puppet>;

}  // namespace throng
