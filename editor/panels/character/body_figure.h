#pragma once

#include <QWidget>
#include <functional>

#include "simcore/types/objects/character.h"

namespace throng::inline editor {

/// A front view of a body, whose parts can be clicked.
class BodyFigure : public QWidget {
 public:
  explicit BodyFigure(std::function<void(BodyPart)> onClick);

  void showParts(std::vector<BodyPart> parts);
  QPoint middleOf(BodyPart part) const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  QTransform toPixels() const;
  std::optional<BodyPart> partAt(QPointF pixel) const;

  std::function<void(BodyPart)> onClick_;
  std::vector<BodyPart> parts_;
  std::optional<BodyPart> hovered_;
};

}  // namespace throng::inline editor
