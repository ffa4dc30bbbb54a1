#include "simcore/anim/agent_mix.h"
#include "simcore/api/hosted_world.h"
#include "simcore/types/objects/send_game_event.h"

using namespace throng;
using namespace throng::api;

namespace {

static_assert(static_cast<int>(AgentState::Taken) == THRONG_STATE_TAKEN);

ThrongTransform transformOf(const HostedWorld& hosted, const AgentView& agent, float ahead) {
  const Axes& axes = hosted.axes();
  const Quat rotation = rotationOf({agent.pitch, agent.yaw + agent.turnRate * ahead, 0});
  Vec3 position = agent.position + atHeight(agent.velocity * ahead, 0);
  if ((!agent.isAlive() || agent.shift != Vec2(0)) && agent.order != Command::Take) {
    // Root motion is added here, not in the pose, so it reaches games that pose agents themselves.
    position += rotation *
                (atHeight(mixOf(hosted.level().animAssets, agent, ahead).shift, 0) * agent.scale);
  }
  return {agent.id, hosted.point(position), toHost(axes.rotation(rotation)),
          toHost(axes.modelScale(agent.scale))};
}

ThrongAgentState stateOf(const HostedWorld& hosted, const AgentView& agent) {
  const ObjectNumbers& numbers = hosted.numbers();
  const auto flag = [](bool isSet, std::uint32_t bit) { return isSet ? bit : 0; };
  return {.agent = agent.id,
          .number = agent.number,
          .group = agent.group,
          .archetype = numbers.archetypes[agent.archetype],
          .destination = numbers.destinations[agent.destination],
          .behavior = numbers.behaviors[agent.behavior],
          .state = static_cast<std::int32_t>(agent.stateKind()),
          .flags = flag(agent.isSeen, THRONG_FLAG_SEEN) |
                   flag(agent.isAnimated, THRONG_FLAG_ANIMATED) |
                   flag(agent.lighting.castShadows, THRONG_FLAG_CASTS_SHADOWS) |
                   flag(agent.lighting.enableCrowdLightEnvironment, THRONG_FLAG_LIT) |
                   flag(agent.ride.isSeated, THRONG_FLAG_SEATED) |
                   flag(agent.order != Command::None, THRONG_FLAG_DIRECTED) |
                   flag(agent.order == Command::Take, THRONG_FLAG_TAKEN),
          .lighting_channel = static_cast<std::uint32_t>(agent.lighting.agentLightingChannel),
          .look = agent.look,
          .rig = static_cast<std::uint32_t>(
              hosted.level().archetypes[agent.archetype].character.index + 1),
          .health = agent.health,
          .velocity = hosted.velocity(agent.velocity),
          .body_style = numbers.overlays[agent.overlays[0]],
          .held_pose = numbers.overlays[agent.overlays[1]],
          .user_data = agent.userData};
}

void addClipWeights(Output<ThrongClipWeight>& output, const HostedWorld& hosted,
                    const AgentView& agent, float ahead) {
  const auto& clips = hosted.level().animSets[agent.archetype].rig->clips;
  const Mix mix = mixOf(hosted.level().animAssets, agent, ahead);
  for (const Layer& layer : mix.layers()) {
    const ThrongObject object = hosted.numbers().masks[layer.maskIndex];
    const auto* moved = std::ranges::find(agent.maskStarts, layer.maskIndex, &MaskStart::mask);
    const float share = mix.shareOf(layer);
    for (const ClipTime& clip : layer.clips) {
      if (share * clip.weight > 0) {
        const float duration = clip.clip != noIndex ? clips[clip.clip].duration : 0;
        output.add({agent.id, clip.clip, std::clamp(clip.time, 0.0F, duration), share * clip.weight,
                    object, static_cast<std::uint32_t>(&layer - mix.layers().data()),
                    mix.opacityOf(layer), moved != agent.maskStarts.end() ? moved->bone : noIndex});
      }
    }
  }
}

}  // namespace

ThrongStatus throng_world_transforms(ThrongWorld world, float ahead, ThrongTransform* transforms,
                                     size_t size, size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    checkAhead(ahead);
    Output output(transforms, size, capacity, count);
    const auto agents = hosted.agents();
    forEachInParallel(hosted.parallelFor(), output.resize(agents.size()), [&](std::size_t index) {
      output.set(index, transformOf(hosted, agents[index], ahead));
    });
  });
}

ThrongStatus throng_world_transform(ThrongWorld world, ThrongAgent agent, float ahead,
                                    ThrongTransform* transform, size_t size) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    checkAhead(ahead);
    write(transformOf(hosted, hosted.view(agent), ahead), &given(transform, "transform"), size);
  });
}

ThrongStatus throng_world_states(ThrongWorld world, ThrongAgentState* states, size_t size,
                                 size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    Output output(states, size, capacity, count);
    const auto agents = hosted.agents();
    forEachInParallel(hosted.parallelFor(), output.resize(agents.size()), [&](std::size_t index) {
      output.set(index, stateOf(hosted, agents[index]));
    });
  });
}

ThrongStatus throng_world_agent(ThrongWorld world, ThrongAgent agent, ThrongAgentState* state,
                                size_t size) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    write(stateOf(hosted, hosted.view(agent)), &given(state, "state"), size);
  });
}

ThrongStatus throng_world_clip_weights(ThrongWorld world, float ahead, ThrongClipWeight* weights,
                                       size_t size, size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    checkAhead(ahead);
    Output output(weights, size, capacity, count);
    for (const AgentView& agent : hosted.agents()) {
      addClipWeights(output, hosted, agent, ahead);
    }
  });
}

ThrongStatus throng_world_link(ThrongWorld world, ThrongObject link, ThrongLinkState* state,
                               size_t size) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const ObjectNumbers& numbers = hosted.numbers();
    const LinkView view = hosted.world().viewLink(numbers.indexIn(numbers.links, link, role::link));
    write(ThrongLinkState{view.isEnabled ? 1U : 0U,
                          {view.openFor[0], view.openFor[1]},
                          view.cabin,
                          static_cast<std::uint32_t>(view.riders),
                          static_cast<std::uint32_t>(view.waiting)},
          &given(state, "state"), size);
  });
}

ThrongStatus throng_world_vehicles(ThrongWorld world, ThrongVehicleState* vehicles, size_t size,
                                   size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    Output output(vehicles, size, capacity, count);
    for (const VehicleView& view : hosted.world().vehicles()) {
      output.add({hosted.numbers().vehicles[view.vehicle], hosted.point(view.position),
                  toHost(hosted.axes().rotation(rotationOf({view.pitch, view.yaw, 0}))),
                  hosted.velocity(directionOfYaw(view.yaw) * view.speed)});
    }
  });
}
