#include "simcore/anim/post_process/squeeze.h"

#include <numeric>

#include "simcore/base/angles.h"
#include "simcore/base/axes.h"

namespace throng {
namespace {

constexpr float squeezeReach = 1.3F;

float squeezePast(const AnimatedAgent& agent, const AnimatedAgent& other) {
  const Vec2 facing = directionOfYaw(agent.yaw);
  const Vec2 offset = flat(other.position - agent.position);
  const float ahead = glm::dot(offset, facing);
  const float aside = cross(offset, facing);
  const float shoulders = 0.24F * (agent.scale.x + other.scale.x);
  const float closing = std::min(agent.speed, glm::dot(agent.velocity - other.velocity, facing));
  return glm::smoothstep(0.2F, 0.5F, closing) *
         fadingOut(std::abs(aside), shoulders - 0.03F, shoulders + 0.12F) *
         std::clamp(aside / 0.2F, -1.0F, 1.0F) * fadingOut(ahead, 0.7F, 1.15F) *
         fadingOut(-ahead, 0, 0.3F);
}

}  // namespace

std::vector<float> squeezesAmong(std::span<const AnimatedAgent* const> agents) {
  std::vector<std::size_t> order(agents.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return agents[index]->position.x; });
  std::vector<float> squeezes(agents.size());
  const auto consider = [&](std::size_t one, std::size_t other) {
    const float squeeze = squeezePast(*agents[one], *agents[other]);
    squeezes[one] = std::abs(squeeze) > std::abs(squeezes[one]) ? squeeze : squeezes[one];
  };
  for (auto first = order.begin(); first != order.end(); ++first) {
    const Vec3 here = agents[*first]->position;
    for (auto second = first + 1;
         second != order.end() && agents[*second]->position.x - here.x < squeezeReach; ++second) {
      if (glm::distance(agents[*second]->position, here) < squeezeReach &&
          agents[*first]->isAlive() && agents[*second]->isAlive()) {
        consider(*first, *second);
        consider(*second, *first);
      }
    }
  }
  return squeezes;
}

void Squeeze::apply(const PostProcessInput& input, const BodyPose& pose, float share) {
  // Most people are at rest in this, which needs no spring.
  if (!input.isFirst && input.squeeze == 0 && std::abs(turn_.value()) < 1e-3F &&
      turn_.target() == 0) {
    return;
  }
  constexpr float widest = glm::radians(38.0F);
  const float angle = widest * turn_.follow(input.squeeze, 0.18F, input.elapsed) * share *
                      input.weightOf(PostProcessStep::Lean);
  if (std::abs(angle) > 1e-3F) {
    pose.spread(pose.humanoid.spine, upward * angle);
    pose.turn(pose.humanoid.head, glm::angleAxis(-0.85F * angle, upward));
  }
}

}  // namespace throng
