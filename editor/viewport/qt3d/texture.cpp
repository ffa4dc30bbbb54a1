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

QTextureWrapMode::WrapMode wrapModeOf(Wrap wrap) {
  constexpr std::array modes = {QTextureWrapMode::Repeat, QTextureWrapMode::MirroredRepeat,
                                QTextureWrapMode::ClampToEdge};
  return modes.at(static_cast<std::size_t>(wrap));
}

}  // namespace

void applyTexture(Drawable& drawable, const TexturePtr& texture, int mostPixels) {
  const Sampling sampling = texture ? texture->sampling : Sampling();
  QImage image = texture ? QImage::fromData(texture->preview) : QImage();
  if (image.isNull()) {
    image = QImage(1, 1, QImage::Format_RGB32);
    image.fill(Qt::white);
  }
  QAbstractTexture* made = new QTexture2D;
  if (image.width() > 1) {
    made->setGenerateMipMaps(true);
    made->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    made->setMagnificationFilter(QAbstractTexture::Linear);
    made->wrapMode()->setX(wrapModeOf(sampling.wrap[0]));
    made->wrapMode()->setY(wrapModeOf(sampling.wrap[1]));
  }
  const QSize size = image.size().boundedTo({mostPixels, mostPixels});
  made->addTextureImage(
      new EncodedImage(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)));
  drawable.addUniform("image", QVariant::fromValue(made));
  drawable.addUniform("alphaCutoff", sampling.alphaCutoff);
}

}  // namespace throng::inline editor::qt3d
