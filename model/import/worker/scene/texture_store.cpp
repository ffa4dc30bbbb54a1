#include "model/import/worker/scene/texture_store.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <iostream>

#include <stb/stb_image.h>

#include "model/import/import_process.h"
#include "model/io/files.h"
#include "model/io/limits.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

Status checkImageSize(QSize size) {
  if (std::max(size.width(), size.height()) <= limit::texturePixels) {
    return {};
  }
  return Error{"is " + std::to_string(size.width()) + " by " + std::to_string(size.height()) +
               " pixels, and the limit is " + std::to_string(limit::texturePixels)};
}

/// Qt reads only those TGA files that are uncompressed and have a footer.
Result<QImage> decodeWithStb(const QByteArray& file) {
  const auto length = static_cast<int>(file.size());
  int width = 0;
  int height = 0;
  stbi_info_from_memory(viewOf(file).data(), length, &width, &height, nullptr);
  if (const Status fits = checkImageSize({width, height}); !fits) {
    return fits.error();
  }
  stbi_uc* pixels = stbi_load_from_memory(viewOf(file).data(), length, &width, &height, nullptr, 4);
  if (pixels == nullptr) {
    return Error{"is damaged, or is not PNG, JPEG, TGA, WebP, TIFF or BMP"};
  }
  return QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
}

Result<QImage> decodeImage(QByteArray file) {
  QImageReader::setAllocationLimit(0);
  QBuffer buffer(&file);
  QImageReader reader(&buffer);
  if (!QByteArrayList{"png", "jpeg", "webp", "tiff", "bmp"}.contains(reader.format())) {
    return decodeWithStb(file);
  }
  if (const Status fits = checkImageSize(reader.size()); !fits) {
    return fits.error();
  }
  const QImage image = reader.read();
  return image.isNull() ? Result<QImage>(Error{"is damaged"}) : image;
}

QByteArray asPng(const QImage& image) {
  constexpr int quickly = 80;
  QBuffer buffer;
  image.save(&buffer, "PNG", quickly);
  return buffer.data();
}

/// Returns the least and the greatest alpha of an RGBA image, from 0 to 1.
std::pair<float, float> alphaRangeOf(const QImage& image) {
  uchar least = 255;
  uchar greatest = 0;
  const uchar* bytes = image.constBits();
  for (qsizetype at = 3; at < image.sizeInBytes(); at += 4) {
    least = std::min(least, bytes[at]);
    greatest = std::max(greatest, bytes[at]);
  }
  return {static_cast<float>(least) / 255, static_cast<float>(greatest) / 255};
}

std::string fileNameIn(const std::string& written) {
  return QFileInfo(QString::fromStdString(written).replace('\\', '/')).fileName().toStdString();
}

}  // namespace

TexturePtr TextureStore::textureOf(const Request& request, const Load& load) {
  const auto [entry, isNew] = known_.try_emplace(request);
  if (isNew) {
    entry->second = decode(request, load);
  }
  return entry->second;
}

TexturePtr TextureStore::decode(const Request& request, const Load& load) {
  std::cout << textureStarted << std::flush;
  const auto file = load();
  if (!file) {
    if (std::ranges::count(notes_.missingTextures, fileNameIn(request.name)) == 0) {
      notes_.missingTextures.push_back(fileNameIn(request.name));
    }
    return {};
  }
  auto image = decodeImage(*file);
  if (!image) {
    warn(request.name, "is left out, since it " + image.error().message);
    return {};
  }
  Texture texture{.file = *file, .sampling = request.sampling};
  float& cutoff = texture.sampling.alphaCutoff;
  const bool hadAlpha = image->hasAlphaChannel();
  image->convertTo(QImage::Format_RGBA8888);
  const auto [least, greatest] = alphaRangeOf(*image);
  if (least >= cutoff || (request.isAlphaGuessed && greatest < cutoff)) {
    cutoff = 0;
    image->convertTo(QImage::Format_RGBX8888);
  }
  const bool isPortable = texture.isJpeg() || file->startsWith("\x89PNG");
  if (!isPortable) {
    texture.file = asPng(*image);
  }
  const QSize size = image->size().boundedTo({Texture::previewPixels, Texture::previewPixels});
  const bool hasUnusedAlpha = isPortable && hadAlpha && cutoff == 0 && least < 1;
  texture.preview =
      size == image->size() && !hasUnusedAlpha
          ? texture.file
          : asPng(image->scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  if (size != image->size() && bytes_ + texture.file.size() > qsizetype{limit::textureMebibytes}
                                                                  << 20) {
    texture.file = texture.preview;
    warn(request.name, "is reduced, since the model's textures pass the limit of " +
                           std::to_string(limit::textureMebibytes) + " MiB");
  }
  bytes_ += texture.file.size();
  return std::make_shared<Texture>(std::move(texture));
}

void TextureStore::warn(const std::string& name, const std::string& text) {
  notes_.warn({"bad-texture", "the texture " + inQuotes(fileNameIn(name)) + " " + text});
}

}  // namespace throng::inline model
