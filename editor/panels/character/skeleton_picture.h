#pragma once

#include <QWidget>

#include "simcore/anim/rig.h"

namespace throng::inline editor {

/// A skeleton from the front and from the side, with each body part in its own colour and each of
/// a humanoid's joints as a large dot. A click picks a bone.
class SkeletonPicture : public QWidget {
 public:
  explicit SkeletonPicture(std::function<void(Index)> pick);

  void showBones(std::vector<Bone> bones);
  void markBone(Index bone);
  /// `view` is 0 for the front, and 1 for the side.
  QPointF pixelOf(Index bone, int view = 0) const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  void paintView(QPainter& painter, int view) const;

  std::function<void(Index)> pick_;
  std::vector<Bone> bones_;
  Vec3 centre_{0};
  Vec3 size_{1};
  Index marked_ = noIndex;
};

QColor colorOf(BodyPart part);
/// Returns words such as "Left arm: forearm".
QString mappingOf(const Bone& bone);

}  // namespace throng::inline editor
