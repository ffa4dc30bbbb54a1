#pragma once

#include <QByteArray>
#include <optional>

#include "simcore/base/hash.h"

namespace throng {

/// An image file that any engine reads.
struct Picture {
  Bytes content;
  bool isJpeg = false;  ///< Or else PNG.
  bool hasAlpha = false;
};

/// A PNG or JPEG file stays as it is, and any other becomes PNG. Nothing for what is no image.
std::optional<Picture> portablePicture(const QByteArray& file);

}  // namespace throng
