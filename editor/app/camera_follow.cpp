#include "editor/app/camera_follow.h"

#include <QActionGroup>

#include "editor/style/icons.h"
#include "simcore/base/angles.h"

namespace throng::inline editor {
namespace {

class CameraFollow : public QActionGroup {
 public:
  CameraFollow(QMenu& menu, Preview& preview, Viewport& viewport)
      : QActionGroup(&menu), preview_(preview), viewport_(viewport) {
    setExclusionPolicy(ExclusionPolicy::ExclusiveOptional);
    for (const ActionSpec& spec : {ActionSpec{"&Follow", icon("frame"), keys("T")},
                                   {"Look through their &eyes", icon("eye"), keys("Shift+T")}}) {
      addAction(addCommand(menu, spec, [this] { follow(); }))->setCheckable(true);
    }
    setEnabled(false);
    connect(&preview, &Preview::frameChanged, this, &CameraFollow::follow);
    connect(&preview, &Preview::playheadMoved, this, &CameraFollow::follow);
    connect(&preview, &Preview::frameRequestChanged, this, [this] {
      setEnabled(preview_.frameRequest().subject.number != 0);
      if (!isEnabled() && checkedAction() != nullptr) {
        checkedAction()->setChecked(false);
        follow();
      }
    });
  }

 private:
  void follow() {
    const AgentView* agent = checkedAction() != nullptr
                                 ? preview_.frame().find(preview_.frameRequest().subject.number)
                                 : nullptr;
    const bool isInside = agent != nullptr && checkedAction() == actions().back();
    const std::uint32_t host = isInside ? agent->number : 0;
    const bool isNew = std::exchange(host_, host) != host;
    if (isNew) {
      viewport_.scene().setFirstPerson(host_);
      viewport_.setWide(isInside);
    }
    if (isInside) {
      lookOut(*agent, isNew);
    } else if (const Camera& camera = viewport_.camera(); agent != nullptr) {
      const Vec3 head = atHeight(agent->velocity * preview_.secondsAhead(), 1.6F * agent->scale.y);
      viewport_.lookAt(agent->position + head, std::min(camera.distance, 30.0F), camera.yaw,
                       std::min(camera.pitch, 89.0F));
    }
  }

  /// Puts the camera at the agent's eyes. The designer can still turn it, and the agent's head and
  /// arms follow.
  void lookOut(const AgentView& agent, bool isNew) {
    const float ahead = preview_.secondsAhead();
    const float facing = agent.yaw + agent.turnRate * ahead;
    Camera camera = viewport_.camera();
    camera.yaw =
        facing + (isNew ? 0 : std::clamp(wrapDegrees(camera.yaw - facing_), -110.0F, 110.0F));
    camera.pitch = isNew ? 12 : std::clamp(camera.pitch, -70.0F, 75.0F);
    facing_ = facing;
    constexpr float distance = 4;
    const Vec3 eyes =
        viewport_.scene().crowdRenderer().eyesOf(*preview_.frame().pack, agent, ahead);
    viewport_.lookAt(eyes + camera.forward() * distance, distance, camera.yaw, camera.pitch);
  }

  Preview& preview_;
  Viewport& viewport_;
  std::uint32_t host_ = 0;  ///< The number of the agent seen through, or 0.
  float facing_ = 0;
};

}  // namespace

Actions addFollowActions(QMenu& menu, Preview& preview, Viewport& viewport) {
  return (new CameraFollow(menu, preview, viewport))->actions();
}

}  // namespace throng::inline editor
