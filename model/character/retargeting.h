#pragma once

#include "model/import/puppet.h"

namespace throng {

/// One of another skeleton's recordings, played by `bones`. Both must have been stood up. Between
/// humanoids, bones are paired by their roles, and `namesakes` is only for the fingers.
Recording retarget(std::span<const Bone> bones, std::vector<Index> namesakes, const Puppet& source,
                   std::size_t recording);

}  // namespace throng
