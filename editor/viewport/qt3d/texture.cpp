#include "editor/viewport/qt3d/texture.h"

#include <QPainter>

#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureWrapMode>

namespace throng::inline editor::qt3d {
namespace {

using namespace Qt3DRender;

class EncodedImage : public QPaintedTextureImage {
 public:
  explicit EncodedImage(QImage image) : image_(std::move(image)) {
    setSize(image_.size());
    update();
  }

 private:
  void paint(QPainter* painter) override {
    painter->setCompositionMode(QPainter::CompositionMode_Source);
    painter->drawImage(0, 0, image_);
  }

  QImage image_;
};

}  // namespace

QAbstractTexture* textureOf(QImage image, int mostPixels) {
  if (image.isNull()) {
    image = QImage(1, 1, QImage::Format_RGB32);
    image.fill(Qt::white);
  }
  auto* texture = new QTexture2D;
  if (image.width() > 1) {
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
  }
  const QSize size = image.size().boundedTo({mostPixels, mostPixels});
  texture->addTextureImage(
      new EncodedImage(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)));
  return texture;
}

}  // namespace throng::inline editor::qt3d
