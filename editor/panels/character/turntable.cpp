#include "editor/panels/character/turntable.h"

#include <QMouseEvent>
#include <QPainter>

#include "editor/style/theme.h"
#include "simcore/base/angles.h"

namespace throng::inline editor {
namespace {

SkinPtr tintedBy(std::span<const float> weights, const Skin& skin) {
  auto tinted = std::make_shared<Skin>();
  tinted->levels[0] = skin.levels[0];
  for (Submesh& submesh : tinted->levels[0]) {
    submesh.texture.reset();
    for (SkinVertex& vertex : submesh.vertices) {
      float weight = 0;
      for (int rank = 0; rank < 4; ++rank) {
        weight += vertex.weights[rank] * weights[static_cast<std::size_t>(vertex.bones[rank])];
      }
      vertex.tint = 0;
      vertex.color = glm::mix(Vec3(0.5F, 0.54F, 0.62F), Vec3(toRgba(theme::selection)), weight);
    }
  }
  return tinted;
}

GeometryInstance plinthFor(float height) {
  Surface disc{.color = {0.3F, 0.32F, 0.37F}, .vertices = {Vec3(0)}};
  constexpr std::uint32_t sides = 48;
  for (std::uint32_t side = 0; side < sides; ++side) {
    disc.vertices.push_back(
        atHeight(directionOfYaw(360.0F * static_cast<float>(side) / sides) * (0.55F * height), 0));
    disc.indices.insert(disc.indices.end(), {0, 1 + side, 1 + (side + 1) % sides});
  }
  return {"plinth", std::make_shared<Shape>(ShapeSource{{disc}})};
}

void paintDot(QPainter& painter, QPointF pixel, const QColor& color, const std::string& label) {
  painter.setPen(QPen(theme::base, 1.5));
  painter.setBrush(color);
  painter.drawEllipse(pixel, 5, 5);
  painter.setPen(theme::text);
  painter.drawText(pixel + QPointF(9, 4), QString::fromStdString(label));
}

}  // namespace

Outfit plainOutfit() {
  Outfit outfit = outfitOf(3, "#2f6690");
  outfit.features = ShortHair | Trousers;
  return outfit;
}

Turntable::Turntable() {
  setObjectName("turntable");
  setMinimumSize(150, 140);
  camera_.yaw = 155;
  camera_.pitch = 10;
}

void Turntable::showAsset(CharacterAssetPtr asset, std::vector<float> weights,
                          std::vector<RigSocket> sockets) {
  sockets_ = std::move(sockets);
  dragged_ = noIndex;
  frame(asset, 0);
  if (std::exchange(showsFigures_, false) || asset != asset_ || weights != weights_) {
    asset_ = std::move(asset);
    weights_ = std::move(weights);
    const FigureInstance figure{.outfit = plainOutfit()};
    instanceBatches_.batches = {
        {weights_.empty() ? asset_->skin : tintedBy(weights_, *asset_->skin), 0, {figure}}};
    instanceBatches_.matrices.resize(asset_->rig.bones.size());
  }
}

void Turntable::showFigures(CharacterAssetPtr asset, InstanceBatches figures,
                            std::vector<RigSocket> sockets, float width) {
  frame(asset, width);
  asset_ = std::move(asset);
  instanceBatches_ = std::move(figures);
  sockets_ = dragged_ == noIndex ? std::move(sockets) : sockets_;
  markedBone_ = noIndex;
  showsFigures_ = true;
  update();
}

void Turntable::frame(const CharacterAssetPtr& asset, float width) {
  if (asset_ && asset->rig.height == asset_->rig.height && width == width_) {
    return;
  }
  camera_.yaw = width == width_ ? camera_.yaw : (width > 0 ? 180.0F : 155.0F);
  width_ = width;
  camera_.pivot = {0, 0.52F * asset->rig.height, 0};
  fitDistance(*asset);
}

void Turntable::fitDistance(const CharacterAsset& asset) {
  const float aspect = static_cast<float>(width()) / static_cast<float>(height());
  camera_.distance =
      1.7F * std::max({asset.rig.height, boundsOf(asset).size().z, 0.82F * width_ / aspect});
}

void Turntable::resizeEvent(QResizeEvent* event) {
  RenderView::resizeEvent(event);
  if (width_ > 0) {
    fitDistance(*asset_);
  }
}

void Turntable::showMix(const Mix& mix, bool isPlaying) {
  isPlaying_ = isPlaying;
  if (dragged_ == noIndex) {
    PoseBlender().pose(asset_->rig, mix, instanceBatches_.matrices);
  }
  update();
}

void Turntable::markBone(Index bone) {
  markedBone_ = bone;
  update();
}

QPointF Turntable::pixelOf(const RigSocket& socket) const {
  return camera_.project(movedBy(instanceBatches_.matrices[socket.bone], socket.place.position))
      .value_or(QPointF(-100, -100));
}

void Turntable::prepare(Renderer& renderer) {
  renderer.setGeometry(std::array{plinthFor(std::max(asset_->rig.height, width_))});
  renderer.setInstances(instanceBatches_);
}

void Turntable::paintOnTop(QPainter& painter) {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(font());
  if (markedBone_ != noIndex && markedBone_ < std::ssize(asset_->rig.bones)) {
    paintDot(painter,
             pixelOf({.bone = markedBone_,
                      .place = {.position = asset_->rig.bones[markedBone_].position}}),
             theme::accent, {});
  }
  for (const RigSocket& socket : sockets_) {
    paintDot(painter, pixelOf(socket), theme::success, socket.name);
  }
}

void Turntable::mousePressEvent(QMouseEvent* event) {
  lastPixel_ = event->position();
  const auto found = std::ranges::find_if(sockets_, [&](const RigSocket& socket) {
    return (pixelOf(socket) - lastPixel_).manhattanLength() < 12;
  });
  dragged_ = found != sockets_.end() && event->button() == Qt::LeftButton
                 ? static_cast<Index>(found - sockets_.begin())
                 : noIndex;
}

void Turntable::mouseMoveEvent(QMouseEvent* event) {
  if (dragged_ != noIndex) {
    dragSocket(event->position());
    Q_EMIT socketDragged();
  } else {
    const QPointF step = event->position() - lastPixel_;
    camera_.yaw -= 0.6F * static_cast<float>(step.x());
    camera_.pitch = std::clamp(camera_.pitch + 0.4F * static_cast<float>(step.y()), -10.0F, 80.0F);
  }
  lastPixel_ = event->position();
  update();
}

void Turntable::dragSocket(QPointF pixel) {
  RigSocket& socket = sockets_[dragged_];
  const BoneMatrix& bone = instanceBatches_.matrices[socket.bone];
  const QPointF step =
      (pixel - lastPixel_) * camera_.metresPerPixel(movedBy(bone, socket.place.position));
  socket.place.position += glm::mat3(bone) * (camera_.right() * static_cast<float>(step.x()) -
                                              camera_.up() * static_cast<float>(step.y()));
}

void Turntable::mouseReleaseEvent(QMouseEvent* /*event*/) {
  if (dragged_ != noIndex) {
    const RigSocket socket = sockets_[std::exchange(dragged_, noIndex)];
    const Bone& bone = asset_->rig.bones[socket.bone];
    moveSocket_(socket.name, glm::conjugate(bone.axes) * (socket.place.position - bone.position));
  }
}

void Turntable::wheelEvent(QWheelEvent* event) {
  const float closer = std::exp2(static_cast<float>(event->angleDelta().y()) / 600);
  camera_.distance = std::clamp(camera_.distance / closer, 0.4F * asset_->rig.height,
                                8 * std::max(asset_->rig.height, width_));
  update();
}

}  // namespace throng::inline editor
