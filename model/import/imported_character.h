#pragma once

#include "model/geometry/import_notes.h"
#include "model/geometry/skin.h"
#include "simcore/anim/rig.h"

namespace throng::inline model {

/// A motion as the model-space joint of every bone, in evenly spaced frames from start to end.
struct SampledMotion {
  static constexpr float framesASecond = 30;

  std::string name;
  float duration = 0;
  std::vector<Joint> keys;
};

/// A character, a prop or a motion as its file has it, in metres and with all scaling applied.
struct ImportedCharacter {
  std::vector<Bone> bones;  ///< At least one.
  std::vector<Submesh> submeshes;
  std::vector<SampledMotion> recordings;
  ImportNotes notes;
  bool hasSkeleton = false;  ///< If false, its single bone is a placeholder.
  bool isCapture = false;    ///< Whether it is from a BVH file, which has no unit or axes.
  bool isBuiltIn = false;

  /// Whether the reference pose can be taken for a standing one. In a file of clips alone it may be
  /// a frame of motion, or have every bone along one axis.
  bool hasStandingRest() const { return isBuiltIn || !submeshes.empty() || recordings.empty(); }
};

using ImportedCharacterPtr = std::shared_ptr<const ImportedCharacter>;

}  // namespace throng::inline model
