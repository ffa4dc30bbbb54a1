#pragma once

#include <QImage>

#include <Qt3DRender/QAbstractTexture>

namespace throng::qt3d {

/// It repeats, and is white for a null image. No side of it is longer than `mostPixels`.
Qt3DRender::QAbstractTexture* textureOf(QImage image, int mostPixels);

}  // namespace throng::qt3d
