#pragma once

#include <glm/vec4.hpp>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng::inline exporters {

/// Encodes an OpenEXR image with 32-bit RGBA. `texels` go row by row from the top. `maker` goes in
/// the header, and has at most 44 bytes.
Result<Bytes> encodeExr(std::span<const glm::vec4> texels, int width, std::string maker);

/// Encodes the same as a DDS file, which engines load as it is.
Bytes encodeDds(std::span<const glm::vec4> texels, int width, std::string_view maker);

}  // namespace throng::inline exporters
