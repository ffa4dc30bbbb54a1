#include "editor/tools/walk_tool.h"

#include "editor/tools/select_tool.h"
#include "model/edit/objects.h"
#include "simcore/base/angles.h"
#include "simcore/nav/walk.h"

namespace throng::inline editor {
namespace {

/// Simplifies a trail to its ends and corners, plus a point every few metres for ground height.
std::vector<Vec3> waypointsOf(std::span<const Vec3> trail) {
  constexpr float spacing = 2;
  constexpr float tolerance = 0.1F;
  std::vector<Vec3> kept;
  std::size_t last = 0;
  for (std::size_t index = 0; index < trail.size(); ++index) {
    const auto isCutOff = [&](Vec3 point) {
      return distanceToSegment(flat(point), flat(trail[last]), flat(trail[index + 1])) > tolerance;
    };
    if (index == 0 || index + 1 == trail.size() ||
        glm::distance(trail[last], trail[index]) >= spacing ||
        std::ranges::any_of(trail.subspan(last, index + 1 - last), isCutOff)) {
      kept.push_back(trail[index]);
      last = index;
    }
  }
  return kept;
}

}  // namespace

WalkTool::WalkTool(Session& session, Look look)
    : FloorTool(session, Player::typeName), look_(std::move(look)) {
  QObject::connect(&session.preview(), &Preview::playheadMoved, &listener_, [this] { advance(); });
  QObject::connect(&session.preview(), &Preview::frameChanged, &listener_, [this] { showView(); });
}

QString WalkTool::hint() const {
  return player_ ? "W A S D walks, and Shift runs. Drag to look, and click a person to inspect. V "
                   "switches "
                   "the view. F5 to F10 fire events. Esc ends the walk."
                 : "Click the floor where the player is to start. Esc stops.";
}

void WalkTool::press(const Pointer& pointer) {
  if (player_) {
    lastPixel_ = pressedAt_ = pointer.pixel;
  } else if (const auto spot = requireSpot(pointer)) {
    start(*spot, pointer.camera.yaw);
  }
}

void WalkTool::move(const Pointer& pointer) {
  if (!player_) {
    FloorTool::move(pointer);
  } else if (lastPixel_) {
    const QPointF step = (pointer.pixel - *std::exchange(lastPixel_, pointer.pixel)) * 0.25;
    player_->yaw = wrapDegrees(player_->yaw - static_cast<float>(step.x()));
    pitch_ = std::clamp(pitch_ + static_cast<float>(step.y()), -70.0F, 70.0F);
    showView();
  }
}

void WalkTool::release(const Pointer& pointer) {
  if (std::exchange(lastPixel_, std::nullopt) &&
      (pointer.pixel - pressedAt_).manhattanLength() < 4) {
    const auto hit = castRay(session_.geometryInstances(), pointer.ray());
    if (const auto agent =
            agentAlong(pointer, session_.preview().frame(), hit ? hit->distance : INFINITY)) {
      session_.selectAgent(*agent);
    }
  }
}

bool WalkTool::setKey(int key, bool isDown) {
  static const std::set<int> own = {Qt::Key_W, Qt::Key_A, Qt::Key_S,
                                    Qt::Key_D, Qt::Key_V, Qt::Key_Shift};
  if (!player_ || !own.contains(key)) {
    return false;
  }
  if (!isDown) {
    keysDown_.erase(key);
  } else if (keysDown_.insert(key).second && key == Qt::Key_V) {
    isFirstPerson_ = !isFirstPerson_;
    showView();
  }
  return true;
}

bool WalkTool::cancel() {
  const auto player = std::exchange(player_, std::nullopt);
  if (player) {
    session_.preview().post(input::SetPlayers{}, time_);
    look_(player->position, 20, player->yaw, 38);
    keysDown_.clear();
  }
  return player.has_value();
}

void WalkTool::leave() {
  keysDown_.clear();
  spot_.reset();
}

void WalkTool::start(Vec3 spot, float yaw) {
  Preview& preview = session_.preview();
  const PackPtr pack = preview.scenario().pack;
  const NavPoint point = pack ? pack->navMesh->snap(spot) : NavPoint();
  if (!point.isValid()) {
    session_.say(pack ? "Nobody can stand there."
                      : "The level has errors, so it cannot be played.");
    return;
  }
  const Player model = pack->players.empty() ? Player() : pack->players.front();
  player_ = {.position = point.position,
             .yaw = wrapDegrees(yaw),
             .fieldOfView = model.fieldOfView,
             .warnsCrowd = model.warnCrowdMembers};
  spot_.reset();
  time_ = preview.playhead();
  preview.post(input::SetPlayers{{*player_}});
  preview.setPlaying(true);
  showView();
}

void WalkTool::advance() {
  Preview& preview = session_.preview();
  // Seeking back ends the walk, since carrying on from there would overwrite it.
  if (player_ && preview.playhead() < time_) {
    cancel();
    session_.say("The walk has ended, and is recorded.");
  }
  if (!player_ || !preview.scenario().pack || !preview.isPlaying()) {
    return;
  }
  const auto seconds = static_cast<float>(
      std::clamp(preview.playhead() - std::exchange(time_, preview.playhead()), 0.0, 0.5));
  const auto axis = [&](int forth, int back) {
    return static_cast<float>(keysDown_.count(forth)) - static_cast<float>(keysDown_.count(back));
  };
  const Vec2 ahead = directionOfYaw(player_->yaw);
  const Vec2 velocity =
      unitOr(ahead * axis(Qt::Key_W, Qt::Key_S) + perpendicular(ahead) * axis(Qt::Key_D, Qt::Key_A),
             Vec2(0)) *
      (keysDown_.contains(Qt::Key_Shift) ? 4.5F : 1.6F);
  const NavMesh& navMesh = *preview.scenario().pack->navMesh;
  const NavPoint here = navMesh.snap(player_->position);
  player_->velocity = Vec2(0);
  if (here.isValid() && seconds > 0) {
    const Vec2 from = flat(here.position);
    const WalkEnd end = walkSliding(navMesh.graph(), here.polygon, from, from + velocity * seconds);
    if (const Vec3 next = navMesh.onGround(end.polygon, end.point).position;
        !entersClosedGate(next)) {
      player_->velocity = (flat(next) - from) / seconds;
      player_->position = next;
    }
  }
  preview.post(input::SetPlayers{{*player_}});
  showView();
}

bool WalkTool::entersClosedGate(Vec3 next) const {
  const Frame& frame = session_.preview().frame();
  for (std::size_t index = 0; index < frame.enabled.volumes.size(); ++index) {
    const Volume& volume = frame.pack->volumes[index];
    const Prism gate = volume.prism(0.25F);
    if (volume.effect == Volume::Effect::Blocker && frame.enabled.volumes[index] &&
        gate.holdsPersonAt(next) && !gate.holdsPersonAt(player_->position)) {
      return true;
    }
  }
  return false;
}

void WalkTool::showView() {
  if (!player_) {
    return;
  }
  // The camera follows the drawn figure, which lags by about a tick.
  const Preview& preview = session_.preview();
  const PlayerState& shown =
      preview.frame().players.size() == 1 &&
              glm::distance(preview.frame().players[0].position, player_->position) < 2
          ? preview.frame().players[0]
          : *player_;
  const Vec3 head =
      shown.position + atHeight(shown.velocity * preview.secondsAhead(), player_->eyeHeight);
  const Camera view{.yaw = player_->yaw, .pitch = isFirstPerson_ ? pitch_ : pitch_ + 12};
  if (isFirstPerson_) {
    look_(head + atHeight(directionOfYaw(player_->yaw) * 0.35F, 0) + view.forward() * 4.0F, 4,
          view.yaw, view.pitch);
  } else {
    const auto behind = castRay(session_.geometryInstances(), {head, -view.forward()});
    look_(head, behind ? std::clamp(behind->distance - 0.3F, 0.3F, 5.0F) : 5, view.yaw, view.pitch);
  }
}

Result<Id> saveWalk(Transaction& edit, const PreviewInputs& inputs) {
  std::vector<Vec3> trail;
  for (const auto& [tick, input] : inputs) {
    const auto* walk = std::get_if<input::SetPlayers>(&input);
    if (walk != nullptr && !walk->players.empty() &&
        (trail.empty() || trail.back() != walk->players[0].position)) {
      trail.push_back(walk->players[0].position);
    }
  }
  Value::List path;
  std::ranges::transform(waypointsOf(trail), std::back_inserter(path), positionValue);
  if (path.size() < 2) {
    return Error{"Walk a few metres first, with Tools > Walk."};
  }
  const Ids players = edit.level().withRole(role::player);
  const Id player = players.empty() ? createObject(edit, Player::typeName) : players.front();
  edit.set(player, "position", path.front());
  edit.set(player, "path", path);
  return player;
}

}  // namespace throng::inline editor
