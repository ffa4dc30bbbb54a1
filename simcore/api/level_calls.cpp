#include "simcore/api/hosted_world.h"

using namespace throng;
using namespace throng::api;

ThrongStatus throng_world_set_rate(ThrongWorld world, ThrongObject source, float rate) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::SetRate{hosted.idOf(source), rate};
  });
}

ThrongStatus throng_world_set_population(ThrongWorld world, ThrongObject source,
                                         int32_t population) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::SetPopulation{hosted.idOf(source), population};
  });
}

ThrongStatus throng_world_move_object(ThrongWorld world, ThrongObject object,
                                      const ThrongVec3* position, const ThrongVec3* forward) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::MoveObject{hosted.idOf(object), hosted.ownPoint(given(position, "position")),
                             hosted.ownYaw(forward)};
  });
}

ThrongStatus throng_world_place_prefab(ThrongWorld world, const char* prefab, const char* id,
                                       const ThrongVec3* position, const ThrongVec3* forward) {
  return post(__func__, world, [&](const HostedWorld& hosted) {
    return input::PlacePrefab{
        std::string(givenText(prefab, "prefab")), std::string(givenText(id, "id")),
        hosted.ownPoint(given(position, "position")), hosted.ownYaw(forward).value_or(0)};
  });
}

ThrongStatus throng_world_remove_prefab(ThrongWorld world, const char* id) {
  return post(__func__, world, [&](const HostedWorld& /*hosted*/) {
    return input::RemovePrefab{std::string(givenText(id, "id"))};
  });
}
