#pragma once

#include <QByteArray>
#include <optional>

#include "simcore/base/hash.h"

namespace throng::inline exporters {

/// An image file that any engine reads.
struct EncodedImage {
  Bytes content;
  bool isJpeg = false;  ///< If false, it is a PNG file.
  bool hasAlpha = false;
};

/// Returns a PNG or JPEG file unchanged, and converts any other image to PNG. Returns nothing if
/// the file is not an image.
std::optional<EncodedImage> portablePicture(const QByteArray& file);

}  // namespace throng::inline exporters
