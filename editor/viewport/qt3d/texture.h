#pragma once

#include <QImage>

#include <Qt3DRender/QAbstractTexture>

namespace throng::inline editor::qt3d {

/// Returns a repeating texture, white for a null image, with no side longer than `mostPixels`.
Qt3DRender::QAbstractTexture* textureOf(QImage image, int mostPixels);

}  // namespace throng::inline editor::qt3d
