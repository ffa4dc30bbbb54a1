#include "editor/panels/character/skeleton_picture.h"

#include <QMouseEvent>
#include <QPainter>

#include "editor/style/theme.h"
#include "model/edit/objects.h"
#include "simcore/base/bounds.h"

namespace throng::inline editor {

QColor colorOf(BodyPart part) {
  // In the order of `BodyPart`. The left side is cool, and the right warm.
  constexpr auto colors = std::to_array<QRgb>({0xf2f0e6, 0xb9c0cc, 0xc792ea, 0x4d9ff5, 0xf08a4b,
                                               0x8fd8f0, 0xffd166, 0x5fc28a, 0xf06a6a, 0x5d6470});
  return {colors.at(static_cast<std::size_t>(part))};
}

QString mappingOf(const Bone& bone) {
  const QString part =
      QString::fromStdString(toWords(mappedPartNames()[static_cast<std::size_t>(bone.part)]));
  const QString joint =
      QString::fromStdString(toWords(jointNames()[static_cast<std::size_t>(bone.role)])).toLower();
  return bone.role == BoneRole::None || part.endsWith(joint, Qt::CaseInsensitive)
             ? part
             : part + ": " + joint;
}

SkeletonPicture::SkeletonPicture(std::function<void(Index)> pick) : pick_(std::move(pick)) {
  setObjectName("skeleton picture");
  setMinimumSize(220, 160);
}

void SkeletonPicture::showBones(std::vector<Bone> bones) {
  bones_ = std::move(bones);
  Bounds bounds;
  bounds.include(Vec3(0));
  for (const Bone& bone : bones_) {
    bounds.include(bone.position);
  }
  centre_ = bounds.centre();
  size_ = glm::max(bounds.size(), 0.3F * bounds.size().y + 1e-4F);
  markBone(marked_ < std::ssize(bones_) ? marked_ : noIndex);
}

void SkeletonPicture::markBone(Index bone) {
  marked_ = bone;
  update();
}

QPointF SkeletonPicture::pixelOf(Index bone, int view) const {
  const double across = size_.x + size_.z;
  const double scale =
      std::min((width() - 44) / across, (height() - 44) / static_cast<double>(size_.y));
  const double middle =
      view == 0 ? width() * size_.x / across / 2 : width() * (1 - size_.z / across / 2);
  const Vec3 offset = bones_[bone].position - centre_;
  return {middle + scale * (view == 0 ? offset.x : offset.z),
          height() / 2.0 + 6 - scale * offset.y};
}

void SkeletonPicture::paintView(QPainter& painter, int view) const {
  for (Index bone = 0; bone < std::ssize(bones_); ++bone) {
    const Bone& own = bones_[bone];
    if (own.parent != noIndex) {
      const bool isLoose = own.part == BodyPart::Ignore ||
                           bones_[own.parent].part == BodyPart::Ignore ||
                           own.role == BoneRole::Pelvis;
      painter.setPen(isLoose ? QPen(theme::border, 1, Qt::DashLine)
                             : QPen(colorOf(own.part).darker(140), own.isMinor ? 1 : 2));
      painter.drawLine(pixelOf(own.parent, view), pixelOf(bone, view));
    }
  }
  painter.setPen(Qt::NoPen);
  for (Index bone = 0; bone < std::ssize(bones_); ++bone) {
    const double radius = bones_[bone].role != BoneRole::None ? 4.5 : 2;
    painter.setBrush(colorOf(bones_[bone].part));
    painter.drawEllipse(pixelOf(bone, view), radius, radius);
  }
  if (marked_ != noIndex) {
    painter.setPen(QPen(theme::selection, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(pixelOf(marked_, view), 8, 8);
  }
}

void SkeletonPicture::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(rect(), theme::base);
  paintView(painter, 0);
  paintView(painter, 1);
  painter.setPen(theme::muted);
  const QRect inside = rect().adjusted(8, 4, -8, -4);
  painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, "Facing you");
  painter.drawText(inside, Qt::AlignRight | Qt::AlignTop, "Facing right");
}

void SkeletonPicture::mousePressEvent(QMouseEvent* event) {
  constexpr double reach = 14;
  std::pair<double, Index> nearest(reach, noIndex);
  for (Index bone = 0; bone < std::ssize(bones_); ++bone) {
    for (const int view : {0, 1}) {
      // Where a control lies on a joint, the joint is picked.
      const double handicap = bones_[bone].role == BoneRole::None ? 0.5 : 0;
      nearest = std::min(
          nearest, {QLineF(pixelOf(bone, view), event->position()).length() + handicap, bone});
    }
  }
  pick_(nearest.second);
}

}  // namespace throng::inline editor
