#include "simcore/anim/post_process/idle_breaks.h"

namespace throng {

std::optional<AnimatedAgent> IdleBreaks::update(const PostProcessInput& input) {
  const AnimatedAgent& agent = input.agent;
  const Index style = agent.locomotionState.style;
  const bool isPlainBlend =
      style == noIndex || (input.assets.styleOf(style).mode == LocomotionStyle::Mode::Blend &&
                           input.animSet.motions[style].standing.size() <= 1);
  const float weight = input.weightOf(PostProcessStep::LocomotionMode);
  if (!input.animSet.idleBreaks || !isPlainBlend || weight <= 0) {
    *this = {};
    return std::nullopt;
  }
  const StackEntry& newest = state_.stack.back();
  const auto playsBlend = [&] { return newest.clip == noIndex && newest.weight == 1; };
  // A walker stays in the first state.
  if (state_.state == 0 && agent.speed > 0.5F && playsBlend()) {
    return std::nullopt;
  }
  const StateMachine& machine = *input.animSet.idleBreaks;
  ParameterValues values{};
  const auto set = [&](std::string_view name, float value) {
    values[StateMachine::idleBreaks().findParameter(name)] = value;
  };
  set("speed", agent.speed);
  set("turn", agent.turnRate);
  set("turnRate", std::abs(agent.turnRate));
  set("stateTime", state_.seconds);
  set("isFinished", machine.isFinished(state_) ? 1 : 0);
  set("chance", state_.chance);
  const std::uint64_t bits = scramble(agent.look + (static_cast<std::uint64_t>(agent.age) << 32U));
  machine.advance(state_, values, input.elapsed, static_cast<float>(bits % 1024) / 1024);
  if (playsBlend()) {
    return std::nullopt;
  }
  AnimatedAgent playing = agent;
  playing.stack = state_.stack;
  playing.idleBreaks = weight;
  // The stack has kept the frame's time, and the mix will add the time since the tick.
  for (StackEntry& entry : playing.stack) {
    entry.time -= input.ahead;
  }
  return playing;
}

}  // namespace throng
