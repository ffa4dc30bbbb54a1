#include <array>
#include <numbers>

#include <glm/trigonometric.hpp>

#include "editor/viewport/figure.h"
#include "model/geometry/color.h"
#include "simcore/anim/clips.h"

namespace throng {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;

constexpr auto tops =
    std::to_array<unsigned>({0xc8553d, 0x2f6690, 0xf2f0e6, 0x3a7d5c, 0xe0a93b, 0x2b2f3a, 0x8e5a9b,
                             0x7fb2d1, 0xd98c9a, 0x9a3b3b, 0x6c7a4b, 0x22456b});
constexpr auto bottoms =
    std::to_array<unsigned>({0x2c3a52, 0x23262d, 0x47597a, 0x8c7b62, 0x55585f});
constexpr auto skins = std::to_array<unsigned>({0xf1c9a8, 0xdfa982, 0xc08a5f, 0x93603d, 0x63402a});
constexpr auto hairs =
    std::to_array<unsigned>({0x1d1917, 0x2e211a, 0x54382a, 0xa9834b, 0x9b9b9b, 0x1d1917});

Vec3 pick(std::span<const unsigned> palette, std::uint32_t bits) {
  return unpackColor(palette[(bits & 255U) % palette.size()]);
}

void walk(Figure& figure, const AgentView& agent) {
  constexpr float strideLength = 1.45F;
  const float phase = (agent.distanceWalked / (strideLength * agent.scale.y) +
                       static_cast<float>(agent.look % 16) / 16) *
                      turn;
  const float effort = std::min(agent.speed / 1.3F, 1.6F);
  const float running = std::clamp(agent.speed - 2, 0.0F, 1.0F);
  const float swing = std::sin(phase) * effort;
  const auto knee = [&](float offset) {
    return -effort * (0.12F + 0.75F * square(std::max(0.0F, std::cos(phase + offset + 0.5F))));
  };
  figure.legs = {0.08F * effort + 0.4F * swing, 0.08F * effort - 0.4F * swing, knee(0),
                 knee(turn / 2)};
  const float elbow = 0.2F + 0.25F * effort + 0.8F * running;
  figure.arms = {-0.33F * swing, 0.33F * swing, elbow, elbow};
  figure.placement.y -= 0.03F * square(swing);
  figure.pitch += 0.12F * running;
}

/// A rough sign of what each clip is, made with the arms alone.
glm::vec4 gesture(std::string_view clip, float time) {
  const float beat = std::sin(time * turn);
  if (clip == "wave") {
    return {0, 2.3F, 0.2F, 0.6F + 0.35F * std::sin(2 * time * turn)};
  }
  if (clip == "cheer") {
    return {2.7F, 2.7F, 0.3F + 0.25F * beat, 0.3F + 0.25F * beat};
  }
  if (clip == "point") {
    return {0, 1.5F, 0.2F, 0.1F};
  }
  if (clip == "cower") {
    return {1.6F, 1.6F, 2, 2};
  }
  if (clip == "talk" || clip == "interact" || clip == "clap") {
    return {0.25F, 0.45F, 1.1F - 0.2F * beat, 1.1F + 0.25F * beat};
  }
  return {0, 0, 0.2F, 0.2F};
}

void play(Figure& figure, const ClipTime& clip) {
  if (clip.clip == noIndex) {
    return;
  }
  const std::string_view name = mannequinClips()[clip.clip].name;
  figure.arms = glm::mix(figure.arms, gesture(name, clip.time), clip.weight);
  if (name == "death") {
    const float fallen = square(std::min(clip.time / 0.7F, 1.0F)) * clip.weight;
    figure.pitch -= fallen * turn / 4;
    figure.placement.y += 0.12F * fallen;
  }
}

Figure figureOf(const AgentView& agent, Vec3 top) {
  Figure figure{.placement = {agent.position, glm::radians(agent.yaw)},
                .scale = agent.scale,
                .pitch = glm::radians(agent.pitch),
                .castsShadow = agent.lighting.castShadows ? 1.0F : 0.0F,
                .isLit = agent.lighting.enableCrowdLightEnvironment ? 1.0F : 0.0F,
                .top = top,
                .bottom = pick(bottoms, agent.look >> 8U),
                .skin = pick(skins, agent.look >> 16U),
                .hair = pick(hairs, agent.look >> 24U)};
  if (agent.isAnimated) {
    walk(figure, agent);
  }
  if (agent.isAnimated || !agent.isAlive()) {
    play(figure, agent.clips.fading);
    play(figure, agent.clips.playing);
  }
  return figure;
}

}  // namespace

std::vector<Figure> poseFigures(const Frame& frame) {
  std::vector<Figure> figures;
  figures.reserve(frame.agents.size() + frame.players.size());
  for (const AgentView& agent : frame.agents) {
    figures.push_back(figureOf(
        agent, parseColor(frame.pack->archetypes[agent.archetype].color, pick(tops, agent.look))));
  }
  for (std::size_t index = 0; index < frame.players.size(); ++index) {
    const PlayerState& player = frame.players[index];
    const AgentView standIn{
        .position = player.position,
        .yaw = player.yaw,
        .speed = glm::length(player.velocity),
        .distanceWalked = static_cast<float>(frame.seconds) * frame.pack->players[index].speed};
    figures.push_back(figureOf(standIn, unpackColor(0xffe14d)));
  }
  return figures;
}

}  // namespace throng
