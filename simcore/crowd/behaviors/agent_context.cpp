#include "simcore/crowd/behaviors/agent_context.h"

#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/stimuli/stimuli.h"

namespace throng {

float AgentContext::playlistLength(const Playlist& playlist) const {
  return throng::playlistLength(sim_.rigOf(agent_), playlist, actionOf(sim_, agent_).variation);
}

Vec2 AgentContext::rootMotion() const {
  return rootMotionOf(sim_, agent_);
}

float AgentContext::leadOverGroup() const {
  return membershipOf(sim_, agent_).lead;
}

bool AgentContext::isReacting() const {
  return isLasting(sim_, actionOf(sim_, agent_).raising);
}

bool AgentContext::holds(std::string_view condition) const {
  return conditionHolds(sim_, agent_, condition);
}

Vec2 AgentContext::velocityAway(float distance, float speed) {
  return throng::velocityAway(sim_, agent_, distance, speed);
}

void AgentContext::attendTo(const Reference& place) {
  if (place.index != noIndex) {
    setFocus(sim_, agent_, focusOnPlace(sim_, place.index));
  }
}

WalkStatus AgentContext::approach(float distance, bool runs) {
  return approachFocus(sim_, agent_, distance, runs);
}

WalkStatus AgentContext::joinRing(float radius) {
  return throng::joinRing(sim_, agent_, radius);
}

bool AgentContext::isRunByGame(const CustomBehavior& behavior) const {
  const auto found = sim_.handlers.find(behavior.className);
  return found != sim_.handlers.end() && found->second;
}

Directive AgentContext::askGame(const CustomBehavior& behavior, BehaviorStage stage) {
  if (!isRunByGame(behavior)) {
    return {};
  }
  return sim_.handlers.at(behavior.className)(
      {.stage = stage,
       .behavior = &behavior,
       .agent = sim_.agents.handleOf(agent_),
       .id = sim_.agents.idOf(agent_),
       .position = feetOf(sim_, agent_),
       .yaw = yawOfDirection(stanceOf(sim_, agent_).facing),
       .seconds = sim_.secondsSince(actionOf(sim_, agent_).start)});
}

}  // namespace throng
