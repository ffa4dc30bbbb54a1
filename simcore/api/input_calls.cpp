#include "simcore/api/hosted_world.h"
#include "simcore/base/text.h"

using namespace throng;
using namespace throng::api;

namespace {

/// A direction that is not finite stays so, for the input's check to refuse.
Vec2 headingOf(Vec2 forward, Vec2 usual) {
  return forward == Vec2(0) ? usual : glm::normalize(forward);
}

AgentHandle handleOrNone(const HostedWorld& hosted, ThrongAgent agent) {
  return agent != 0 ? hosted.handleOf(agent) : AgentHandle();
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
    player.eyeHeight = theirs.eye_height / hosted.axes().unit;
  }
  const auto [gaze, up] = hosted.ownView(theirs.forward, theirs.up);
  if (gaze.y != 0 || theirs.aspect != 0) {
    player.gaze = gaze;
    player.up = up;
    player.aspect = theirs.aspect != 0 ? theirs.aspect : 1;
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
    input.obstacles.reserve(std::min<std::size_t>(count, UINT16_MAX));
    const Vec2 usual = directionOfYaw(hosted.ownYaw(ThrongVec3{}));
    for (std::size_t index = 0; index < count; ++index) {
      const ThrongObstacle theirs = read(&given(obstacles, "obstacles"), size, index);
      const Vec2 half(hosted.ownLength(theirs.width / 2), hosted.ownLength(theirs.length / 2));
      input.obstacles.push_back(
          {hosted.ownPoint(theirs.position), hosted.ownVelocity(theirs.velocity),
           hosted.ownLength(theirs.radius), hosted.ownLength(theirs.height), half,
           half != Vec2(0) ? headingOf(hosted.ownVelocity(theirs.forward), usual) : Vec2(0, 1),
           theirs.keeps_routes != 0});
    }
    return input;
  });
}

ThrongStatus throng_world_spawn(ThrongWorld world, const ThrongSpawn* spawn, size_t size) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    const ThrongSpawn theirs = read(&given(spawn, "spawn"), size);
    return input::Spawn{hosted.idOf(theirs.archetype),
                        hosted.ownPoint(theirs.position),
                        hosted.ownYaw(theirs.forward),
                        theirs.destination != 0 ? hosted.idOf(theirs.destination) : "",
                        theirs.tag,
                        theirs.has_look != 0 ? std::optional(theirs.look) : std::nullopt,
                        theirs.health,
                        theirs.user_data};
  });
}

ThrongStatus throng_world_remove(ThrongWorld world, ThrongAgent agent) {
  return post(__func__, world,
              [&](const HostedWorld& hosted) { return input::Remove{hosted.handleOf(agent)}; });
}

ThrongStatus throng_world_damage(ThrongWorld world, ThrongAgent agent, float amount,
                                 const ThrongVec3* source) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Damage{
        hosted.handleOf(agent), amount,
        source != nullptr ? std::optional(hosted.ownPoint(*source)) : std::nullopt};
  });
}

ThrongStatus throng_world_panic(ThrongWorld world, const ThrongVec3* position, float radius) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Panic{hosted.ownPoint(given(position, "position")), radius / hosted.axes().unit};
  });
}

ThrongStatus throng_world_enable(ThrongWorld world, ThrongObject object, int32_t is_enabled) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Enable{hosted.idOf(object), is_enabled != 0};
  });
}

ThrongStatus throng_world_fire(ThrongWorld world, const char* event, ThrongAgent agent) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    input::GameEvent input{std::string(givenText(event, "event")), handleOrNone(hosted, agent)};
    valueOrThrow(input.check(hosted.level()), THRONG_NOT_FOUND);
    return input;
  });
}

ThrongStatus throng_world_send(ThrongWorld world, ThrongObject node, const char* input,
                               ThrongAgent agent) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Send{hosted.idOf(node), std::string(givenText(input, "input")),
                       handleOrNone(hosted, agent)};
  });
}

ThrongStatus throng_world_set_clip(ThrongWorld world, ThrongAgent agent, const char* clip) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    const std::string name(givenText(clip, "clip"));
    const AgentView view = hosted.view(agent);
    const Rig& rig = *hosted.level().animSets[view.archetype].rig;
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
    const ObjectNumbers& numbers = hosted.numbers();
    const AgentView view = hosted.view(agent);
    if (!name.empty() && hosted.level().animSets[view.archetype].rig->findBone(name) == noIndex) {
      throw Failure{THRONG_NOT_FOUND, "the agent's character has no bone " + inQuotes(name)};
    }
    return input::SetMaskStart{
        view.handle, hosted.level().masks[numbers.indexIn(numbers.masks, mask, role::mask)].id,
        name};
  });
}

ThrongStatus throng_world_set_parameter(ThrongWorld world, ThrongAgent agent, const char* parameter,
                                        float value) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::SetParameter{hosted.handleOf(agent),
                               std::string(givenText(parameter, "parameter")), value};
  });
}

ThrongStatus throng_world_stimulate(ThrongWorld world, ThrongObject stimulus,
                                    const ThrongVec3* position) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Stimulate{hosted.idOf(stimulus), hosted.ownPoint(given(position, "position"))};
  });
}

ThrongStatus throng_world_stimulate_on_agent(ThrongWorld world, ThrongObject stimulus,
                                             ThrongAgent agent) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Stimulate{.stimulus = hosted.idOf(stimulus), .agent = hosted.handleOf(agent)};
  });
}

ThrongStatus throng_world_stimulate_on_player(ThrongWorld world, ThrongObject stimulus,
                                              uint32_t player) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Stimulate{
        .stimulus = hosted.idOf(stimulus),
        .player = static_cast<std::int32_t>(std::min<std::uint32_t>(player, INT32_MAX))};
  });
}

ThrongStatus throng_world_stop_stimulus(ThrongWorld world, ThrongObject stimulus,
                                        ThrongAgent agent) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::StopStimulus{hosted.idOf(stimulus), handleOrNone(hosted, agent)};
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
