#include "simcore/api/hosted_world.h"
#include "simcore/base/text.h"

using namespace throng;
using namespace throng::api;

namespace {

/// Posts the input that `make(hosted)` returns.
template <class Make>
ThrongStatus post(const char* function, ThrongWorld world, Make make) noexcept {
  return withWorld(function, world, [&](HostedWorld& hosted) {
    valueOrThrow(hosted.steppingWorld().post(make(hosted)), THRONG_BAD_ARGUMENT);
  });
}

AgentHandle handleOf(const HostedWorld& hosted, ThrongAgent agent) {
  return hosted.view(agent).handle;
}

AgentHandle handleOrNone(const HostedWorld& hosted, ThrongAgent agent) {
  return agent != 0 ? handleOf(hosted, agent) : AgentHandle();
}

PlayerState playerOf(const HostedWorld& hosted, const ThrongPlayer& theirs) {
  PlayerState player{.position = hosted.ownPoint(theirs.position),
                     .velocity = hosted.ownVelocity(theirs.velocity),
                     .yaw = hosted.ownYaw(theirs.forward),
                     .warnsCrowd = theirs.is_unnoticed == 0};
  if (theirs.field_of_view != 0) {
    player.fieldOfView = theirs.field_of_view;
  }
  if (theirs.eye_height != 0) {
    player.eyeHeight = theirs.eye_height / hosted.pack().axes.unit;
  }
  return player;
}

}  // namespace

ThrongStatus throng_world_set_players(ThrongWorld world, const ThrongPlayer* players, size_t size,
                                      size_t count) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    input::SetPlayers input;
    for (std::size_t index = 0; index < count; ++index) {
      input.players.push_back(playerOf(hosted, read(&given(players, "players"), size, index)));
    }
    return input;
  });
}

ThrongStatus throng_world_set_obstacles(ThrongWorld world, const ThrongObstacle* obstacles,
                                        size_t size, size_t count) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    input::SetObstacles input;
    for (std::size_t index = 0; index < count; ++index) {
      const ThrongObstacle theirs = read(&given(obstacles, "obstacles"), size, index);
      input.obstacles.push_back(
          {hosted.ownPoint(theirs.position), hosted.ownVelocity(theirs.velocity),
           theirs.radius / hosted.pack().axes.unit, theirs.height / hosted.pack().axes.unit});
    }
    return input;
  });
}

ThrongStatus throng_world_spawn(ThrongWorld world, const ThrongSpawn* spawn, size_t size) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    const ThrongSpawn theirs = read(&given(spawn, "spawn"), size);
    return input::Spawn{
        hosted.pack().objectAt(theirs.archetype).id, hosted.ownPoint(theirs.position),
        hosted.ownYaw(theirs.forward),
        theirs.destination != 0 ? hosted.pack().objectAt(theirs.destination).id : "", theirs.tag};
  });
}

ThrongStatus throng_world_remove(ThrongWorld world, ThrongAgent agent) {
  return post(__func__, world,
              [&](const HostedWorld& hosted) { return input::Remove{handleOf(hosted, agent)}; });
}

ThrongStatus throng_world_damage(ThrongWorld world, ThrongAgent agent, float amount,
                                 const ThrongVec3* source) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Damage{
        handleOf(hosted, agent), amount,
        source != nullptr ? std::optional(hosted.ownPoint(*source)) : std::nullopt};
  });
}

ThrongStatus throng_world_panic(ThrongWorld world, const ThrongVec3* position, float radius) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Panic{hosted.ownPoint(given(position, "position")),
                        radius / hosted.pack().axes.unit};
  });
}

ThrongStatus throng_world_enable(ThrongWorld world, ThrongObject object, int32_t is_enabled) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Enable{hosted.pack().objectAt(object).id, is_enabled != 0};
  });
}

ThrongStatus throng_world_fire(ThrongWorld world, const char* event, ThrongAgent agent) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::GameEvent{std::string(givenText(event, "event")), handleOrNone(hosted, agent)};
  });
}

ThrongStatus throng_world_send(ThrongWorld world, ThrongObject node, const char* input,
                               ThrongAgent agent) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Send{hosted.pack().objectAt(node).id, std::string(givenText(input, "input")),
                       handleOrNone(hosted, agent)};
  });
}

ThrongStatus throng_world_set_clip(ThrongWorld world, ThrongAgent agent, const char* clip) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    const std::string name(givenText(clip, "clip"));
    const AgentView view = hosted.view(agent);
    const Rig& rig = *hosted.pack().pack->animSets[view.archetype].rig;
    if (!name.empty() && rig.findClip(name) == noIndex) {
      throw Failure{THRONG_NOT_FOUND, "the agent's character has no clip " + inQuotes(name)};
    }
    return input::SetClip{view.handle, name};
  });
}

ThrongStatus throng_world_set_mask_start(ThrongWorld world, ThrongAgent agent, ThrongObject mask,
                                         const char* bone) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    const std::string name(givenText(bone, "bone"));
    const HostedPack& pack = hosted.pack();
    const AgentView view = hosted.view(agent);
    if (!name.empty() && pack.pack->animSets[view.archetype].rig->findBone(name) == noIndex) {
      throw Failure{THRONG_NOT_FOUND, "the agent's character has no bone " + inQuotes(name)};
    }
    return input::SetMaskStart{
        view.handle, pack.pack->masks[pack.indexIn(pack.masks, mask, role::mask)].id, name};
  });
}

ThrongStatus throng_world_set_parameter(ThrongWorld world, ThrongAgent agent, const char* parameter,
                                        float value) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::SetParameter{handleOf(hosted, agent),
                               std::string(givenText(parameter, "parameter")), value};
  });
}

ThrongStatus throng_world_stimulate(ThrongWorld world, ThrongObject stimulus,
                                    const ThrongVec3* position) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Stimulate{hosted.pack().objectAt(stimulus).id,
                            hosted.ownPoint(given(position, "position"))};
  });
}

ThrongStatus throng_world_stimulate_on_agent(ThrongWorld world, ThrongObject stimulus,
                                             ThrongAgent agent) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Stimulate{.stimulus = hosted.pack().objectAt(stimulus).id,
                            .agent = handleOf(hosted, agent)};
  });
}

ThrongStatus throng_world_stimulate_on_player(ThrongWorld world, ThrongObject stimulus,
                                              uint32_t player) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Stimulate{
        .stimulus = hosted.pack().objectAt(stimulus).id,
        .player = static_cast<std::int32_t>(std::min<std::uint32_t>(player, INT32_MAX))};
  });
}

ThrongStatus throng_world_stop_stimulus(ThrongWorld world, ThrongObject stimulus,
                                        ThrongAgent agent) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::StopStimulus{hosted.pack().objectAt(stimulus).id, handleOrNone(hosted, agent)};
  });
}

ThrongStatus throng_world_set_hour(ThrongWorld world, float hour) {
  return post(__func__, world, [&](const HostedWorld& /*hosted*/) { return input::SetHour{hour}; });
}

ThrongStatus throng_world_set_variable(ThrongWorld world, const char* name, float value) {
  return post(__func__, world, [&](const HostedWorld& /*hosted*/) {
    return input::SetLevelVariable{std::string(givenText(name, "name")), value};
  });
}
