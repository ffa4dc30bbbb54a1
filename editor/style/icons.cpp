#include "editor/style/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace throng::inline editor {
namespace {

class LineIconEngine : public QIconEngine {
 public:
  LineIconEngine(QString name, const QColor& color) : name_(std::move(name)), color_(color) {}

  QIconEngine* clone() const override { return new LineIconEngine(name_, color_); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    painter->drawPixmap(rect,
                        pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
    const QString color = (mode == QIcon::Disabled ? theme::faint : color_).name();
    const QString key =
        QString("%1 %2 %3 %4").arg(name_, color).arg(size.width()).arg(size.height());
    QPixmap pixmap;
    if (!size.isEmpty() && !QPixmapCache::find(key, &pixmap)) {
      pixmap = render(size, color);
      QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
  }

 private:
  QPixmap render(const QSize& size, const QString& color) const {
    QFile file(":/icons/" + name_ + ".svg");
    file.open(QIODevice::ReadOnly);
    QSvgRenderer renderer(file.readAll().replace("currentColor", color.toLatin1()));
    renderer.setAspectRatioMode(Qt::KeepAspectRatio);
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    renderer.render(&painter);
    return pixmap;
  }

  QString name_;
  QColor color_;
};

}  // namespace

QIcon icon(const QString& name, const QColor& color) {
  return QIcon(new LineIconEngine(name, color));
}

}  // namespace throng::inline editor
