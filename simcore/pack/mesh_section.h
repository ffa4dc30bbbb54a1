#pragma once

#include <span>

#include "simcore/anim/rig.h"
#include "simcore/anim/skin_vertex.h"
#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng {

/// A character's or a prop's, for a game that draws with it.
struct PackedMesh {
  struct Part {
    std::vector<SkinVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::uint8_t level = 0;  ///< Of detail, from the finest.
    Index image = noIndex;
  };

  std::string name;  ///< A prop's `staticMesh`.
  std::vector<Part> parts;
  std::vector<Bytes> images;  ///< PNG or JPEG files.
};

Bytes encodeMeshSection(std::span<const PackedMesh> meshes);
/// Every index in the result is in range, those of bones too.
Result<std::vector<PackedMesh>> decodeMeshSection(ByteView section, std::span<const Rig> rigs);

}  // namespace throng
