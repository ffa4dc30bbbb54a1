#pragma once

#include <QByteArray>
#include <memory>

#include "simcore/anim/sampling.h"

namespace throng::inline model {

/// A colour texture, whose image is known to decode.
struct Texture {
  static constexpr int previewPixels = 2048;

  QByteArray file;  ///< A PNG or JPEG file, for exports.
  /// The same for the viewport, with no side longer than `previewPixels`, and alpha only if it
  /// counts.
  QByteArray preview;
  Sampling sampling;

  bool isJpeg() const { return file.startsWith("\xff\xd8"); }
};

using TexturePtr = std::shared_ptr<const Texture>;

}  // namespace throng::inline model
