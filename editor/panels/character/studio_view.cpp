#include "editor/panels/character/studio_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "editor/style/theme.h"
#include "model/character_set/studio.h"

namespace throng::inline editor {
namespace {

/// Records a frame for each tick, from the agent's spawn until it is back at the start.
std::vector<Frame> film(const PackPtr& pack) {
  constexpr double longest = 120;
  std::vector<Frame> frames;
  const Index start = findById(pack->destinations, studio::start);
  const auto isBack = [&](const Event& event) {
    return event.kind == EventKind::Reached && event.destination == start;
  };
  for (World world(pack); world.seconds() < longest; world.step()) {
    Frame& frame =
        frames.emplace_back(Frame{.pack = pack, .tick = world.tick(), .seconds = world.seconds()});
    frame.players.assign(world.players().begin(), world.players().end());
    world.viewAgents(frame.agents);
    if (world.seconds() > 1 && std::ranges::any_of(world.events(), isBack)) {
      break;
    }
  }
  return frames;
}

QString captionOf(const Pack& pack, const AgentView& person, const CrowdPostProcess& postProcess) {
  const AnimSet& animSet = pack.animSets[person.archetype];
  if (!animSet.humanoid.isHumanoid) {
    return "Not a humanoid, so only states and overlays apply";
  }
  if (const Index clip = postProcess.matchedClipOf(person); clip != noIndex) {
    return "Matched: " + QString::fromStdString(animSet.rig->originalOf(clip).name);
  }
  return person.machineState != noIndex
             ? "State: " + QString::fromStdString(animSet.machine->nameOf(person.machineState))
             : "Speed blend";
}

}  // namespace

StudioView::StudioView() {
  setObjectName("studio");
  setMinimumSize(150, 200);
}

void StudioView::showStudio(CompilationPtr studio) {
  studio_ = std::move(studio);
  isSetCurrent_ = false;
  frames_ = studio_->pack ? film(studio_->pack) : std::vector<Frame>();
  if (!studio_->pack && !studio_->problems.empty()) {
    caption_ = QString::fromStdString(studio_->problems.front().message);
  }
  update();
}

void StudioView::showMoment(double seconds, bool isPlaying) {
  seconds_ = seconds;
  isPlaying_ = isPlaying;
  update();
}

void StudioView::setSkipped(std::uint32_t steps) {
  crowdRenderer_.setSkipped(steps);
  update();
}

void StudioView::setFirstPerson(bool isOn) {
  isFirstPerson_ = isOn;
  update();
}

void StudioView::prepare(Renderer& renderer) {
  if (studio_ && !std::exchange(isSetCurrent_, true)) {
    renderer.setGeometry(collectGeometry(*studio_->level, {}));
  }
  instanceBatches_ = {};
  if (!frames_.empty()) {
    // The agent does not exist until the first step.
    const double seconds = std::clamp(seconds_, 0.1, std::max(length(), 0.1));
    const Frame& frame = frames_[std::min<std::size_t>(
        std::lround(seconds * studio_->pack->settings.tickRate), frames_.size() - 1)];
    if (!frame.agents.empty()) {
      const auto ahead = static_cast<float>(seconds - frame.seconds);
      const AgentView& person = frame.agents.front();
      crowdRenderer_.setFirstPerson(isFirstPerson_ ? person.number : 0);
      aimCamera(person, ahead);
      instanceBatches_ = crowdRenderer_.stage(frame, *studio_->characterSet, camera_, ahead);
      caption_ = captionOf(*frame.pack, person, crowdRenderer_.postProcess());
    }
  }
  renderer.setInstances(instanceBatches_);
}

void StudioView::aimCamera(const AgentView& person, float ahead) {
  const Pack& pack = *studio_->pack;
  const float height = pack.animSets[person.archetype].rig->height;
  camera_.isWide = isFirstPerson_;
  if (isFirstPerson_) {
    camera_.yaw = person.yaw + person.turnRate * ahead + gaze_.x;
    camera_.pitch = gaze_.y;
    camera_.distance = height;
    camera_.pivot =
        crowdRenderer_.eyesOf(pack, person, ahead) + camera_.forward() * camera_.distance;
    return;
  }
  // Average the floor height over half a second, since it jumps on stairs.
  const auto now = static_cast<std::size_t>(std::max(seconds_, 0.0) * pack.settings.tickRate);
  float floor = 0;
  constexpr std::size_t span = 8;
  for (std::size_t tick = now; tick <= now + 2 * span; ++tick) {
    const Frame& frame = frames_[std::min(std::max(tick, span) - span, frames_.size() - 1)];
    floor += (frame.agents.empty() ? person : frame.agents.front()).position.y / (2 * span + 1);
  }
  camera_.yaw = orbit_.x;
  camera_.pitch = orbit_.y;
  camera_.distance = zoom_ * height;
  camera_.pivot = atHeight(flat(person.position) + person.velocity * ahead, floor + 0.54F * height);
}

void StudioView::paintOnTop(QPainter& painter) {
  painter.setFont(font());
  painter.setPen(theme::text);
  painter.drawText(rect().adjusted(10, 6, -10, 0), Qt::TextWordWrap, caption_);
}

void StudioView::mousePressEvent(QMouseEvent* event) {
  lastPixel_ = event->position();
}

void StudioView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF step = event->position() - std::exchange(lastPixel_, event->position());
  const Vec2 turn(-0.5 * step.x(), 0.4 * step.y());
  if (isFirstPerson_) {
    gaze_ = glm::clamp(gaze_ + turn, Vec2(-110, -70), Vec2(110, 75));
  } else {
    orbit_ = {orbit_.x + turn.x, std::clamp(orbit_.y + turn.y, -5.0F, 80.0F)};
  }
  update();
}

void StudioView::wheelEvent(QWheelEvent* event) {
  zoom_ =
      std::clamp(zoom_ / std::exp2(static_cast<float>(event->angleDelta().y()) / 600), 0.5F, 25.0F);
  update();
}

}  // namespace throng::inline editor
