#pragma once

#include <cstddef>

/// Sizes past which input is refused, all well above real use. docs/files.md lists them.
namespace throng::inline model::limit {

constexpr int levelMebibytes = 128;
constexpr std::size_t nesting = 64;
constexpr std::size_t objects = 200000;
/// The limit for one model, and for all the meshes of a level together.
constexpr std::size_t triangles = 10000000;
constexpr std::size_t bones = 1024;
constexpr int clipSeconds = 600;
/// A file that a model names. The largest texture just passes 1 GiB as a TGA file.
constexpr int fileMebibytes = 1536;
constexpr int texturePixels = 16384;
/// The total for the images of one model, as PNG or JPEG. Those past it are reduced.
constexpr int textureMebibytes = 512;
constexpr int importerGibibytes = 8;
constexpr std::size_t tiles = 16384;
/// A triangle counts once for each tile that its bounds touch.
constexpr std::size_t trianglesInTiles = 40000000;

}  // namespace throng::inline model::limit
