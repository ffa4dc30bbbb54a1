#pragma once

#include "editor/viewport/qt3d/drawable.h"
#include "model/geometry/texture.h"

namespace throng::inline editor::qt3d {

/// Gives a drawable its `image` and `alphaCutoff`: white for null, and with no side longer than
/// `mostPixels`.
void applyTexture(Drawable& drawable, const TexturePtr& texture, int mostPixels);

}  // namespace throng::inline editor::qt3d
