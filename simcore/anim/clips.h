#pragma once

#include <span>
#include <string_view>

#include "simcore/fields/field.h"

namespace throng {

struct Clip {
  std::string_view name;
  float duration;  ///< Seconds.
};

std::span<const Clip> mannequinClips();

/// `noIndex` when the mannequin has no such clip.
Index findMannequinClip(std::string_view name);

}  // namespace throng
