#pragma once

#include <span>

#include "simcore/anim/rig.h"
#include "simcore/anim/sampling.h"
#include "simcore/anim/skin_vertex.h"
#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng {

/// The mesh of a character or a prop, for a game to draw.
struct PackedMesh {
  struct Part {
    std::vector<SkinVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::uint8_t level = 0;  ///< The LOD. 0 is the finest.
    Index image = noIndex;
    Sampling sampling;
    bool isDoubleSided = false;
    Wear wear;
  };

  std::string name;  ///< A prop's `staticMesh`.
  std::vector<Part> parts;
  std::vector<Bytes> images;   ///< PNG or JPEG files.
  Index wardrobeOf = noIndex;  ///< The rig whose people choose among these parts, if any.
};

Bytes encodeMeshSection(std::span<const PackedMesh> meshes);
/// Decodes and checks the meshes. Every index in the result is in range, including bone indices.
Result<std::vector<PackedMesh>> decodeMeshSection(ByteView section, std::span<const Rig> rigs);

}  // namespace throng
