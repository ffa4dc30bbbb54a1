#include "editor/viewport/render_view.h"

#include <QPainter>
#include <QResizeEvent>

namespace throng::inline editor {

RenderView::RenderView() {
  setAttribute(Qt::WA_OpaquePaintEvent);
}

void RenderView::paintEvent(QPaintEvent* event) {
  // Only a part is asked for when a widget above changes, and the last picture does for that.
  if (picture_.size() != size() * devicePixelRatioF() ||
      (visibleRegion() - event->region()).isEmpty()) {
    prepare(*renderer_);
    picture_ = renderer_->render(camera_, devicePixelRatioF(), isSoftware_ && isInMotion());
    Q_EMIT frameDrawn();
  }
  QPainter painter(this);
  painter.drawImage(0, 0, picture_);
  paintOnTop(painter);
}

void RenderView::resizeEvent(QResizeEvent* event) {
  camera_.size = event->size();
}

}  // namespace throng::inline editor
