#pragma once

#include <glm/vec4.hpp>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng::inline exporters {

/// Encodes an OpenEXR image with 32-bit RGBA. `texels` go row by row from the top.
Result<Bytes> encodeExr(std::span<const glm::vec4> texels, int width);

}  // namespace throng::inline exporters
