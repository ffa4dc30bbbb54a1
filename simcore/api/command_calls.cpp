#include "simcore/api/hosted_world.h"

using namespace throng;
using namespace throng::api;

namespace {

float followingDistance(const HostedWorld& hosted, float theirs) {
  return theirs != 0 ? hosted.ownLength(theirs) : input::Follow().distance;
}

}  // namespace

ThrongStatus throng_world_go_to(ThrongWorld world, ThrongAgent agent, const ThrongVec3* position) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::GoTo{hosted.handleOf(agent), hosted.ownPoint(given(position, "position"))};
  });
}

ThrongStatus throng_world_stop(ThrongWorld world, ThrongAgent agent) {
  return post(__func__, world,
              [&](const HostedWorld& hosted) { return input::Stop{hosted.handleOf(agent)}; });
}

ThrongStatus throng_world_face(ThrongWorld world, ThrongAgent agent, const ThrongVec3* point) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Face{hosted.handleOf(agent), hosted.ownPoint(given(point, "point"))};
  });
}

ThrongStatus throng_world_follow(ThrongWorld world, ThrongAgent agent, ThrongAgent leader,
                                 float distance) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Follow{hosted.handleOf(agent), hosted.handleOf(leader), noIndex,
                         followingDistance(hosted, distance)};
  });
}

ThrongStatus throng_world_follow_player(ThrongWorld world, ThrongAgent agent, uint32_t player,
                                        float distance) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Follow{hosted.handleOf(agent),
                         {},
                         static_cast<std::int32_t>(std::min<std::uint32_t>(player, INT32_MAX)),
                         followingDistance(hosted, distance)};
  });
}

ThrongStatus throng_world_start_behavior(ThrongWorld world, ThrongAgent agent,
                                         ThrongObject behavior, const ThrongVec3* focus) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::StartBehavior{
        hosted.handleOf(agent), hosted.idOf(behavior),
        focus != nullptr ? std::optional(hosted.ownPoint(*focus)) : std::nullopt};
  });
}

ThrongStatus throng_world_teleport(ThrongWorld world, ThrongAgent agent, const ThrongVec3* position,
                                   const ThrongVec3* forward) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Teleport{hosted.handleOf(agent), hosted.ownPoint(given(position, "position")),
                           hosted.ownYaw(forward)};
  });
}

ThrongStatus throng_world_set_pace(ThrongWorld world, ThrongAgent agent, float speed) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::SetPace{hosted.handleOf(agent), hosted.ownLength(speed)};
  });
}

ThrongStatus throng_world_take(ThrongWorld world, ThrongAgent agent) {
  return post(__func__, world,
              [&](const HostedWorld& hosted) { return input::Take{hosted.handleOf(agent)}; });
}

ThrongStatus throng_world_move(ThrongWorld world, ThrongAgent agent, const ThrongVec3* position,
                               const ThrongVec3* forward) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::Move{hosted.handleOf(agent), hosted.ownPoint(given(position, "position")),
                       hosted.ownYaw(forward)};
  });
}

ThrongStatus throng_world_release(ThrongWorld world, ThrongAgent agent) {
  return post(__func__, world,
              [&](const HostedWorld& hosted) { return input::Release{hosted.handleOf(agent)}; });
}

ThrongStatus throng_world_set_user_data(ThrongWorld world, ThrongAgent agent, uint64_t value) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::SetUserData{hosted.handleOf(agent), value};
  });
}
