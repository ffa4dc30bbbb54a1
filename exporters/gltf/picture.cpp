#include "exporters/gltf/picture.h"

#include <QBuffer>
#include <QImage>

namespace throng::inline exporters {

std::optional<EncodedImage> portablePicture(const QByteArray& file) {
  const QImage image = QImage::fromData(file);
  if (image.isNull()) {
    return {};
  }
  const bool isJpeg = file.startsWith("\xff\xd8");
  QByteArray content = file;
  if (!isJpeg && !file.startsWith("\x89PNG")) {
    QBuffer buffer(&content);
    buffer.open(QIODevice::WriteOnly | QIODevice::Truncate);
    image.save(&buffer, "PNG");
  }
  return EncodedImage{Bytes(content.begin(), content.end()), isJpeg, image.hasAlphaChannel()};
}

}  // namespace throng::inline exporters
