#include <numbers>

#include "simcore/api/hosted_world.h"
#include "simcore/nav/walk.h"

using namespace throng;
using namespace throng::api;

namespace {

static_assert(static_cast<int>(BodyPart::RightLeg) == THRONG_PART_RIGHT_LEG);

float radiusOf(const HostedWorld& hosted, float theirs, float inPlaceOfZero) {
  require(theirs >= 0, "a radius must be 0 or more");
  return theirs != 0 ? std::min(hosted.ownLength(theirs), 1e8F) : inPlaceOfZero;
}

/// Returns the point of an agent's line from feet to head that is level with another, or nearest to
/// that.
Vec3 nearestOn(const AgentPlace& agent, Vec3 point) {
  return atHeight(flat(agent.position),
                  std::clamp(point.y, agent.position.y, agent.position.y + headHeight));
}

/// Lists those within a radius, seen from above, for whose offset from the centre `holds` is true.
void listNearest(HostedWorld& hosted, Vec3 centre, float radius, Output<ThrongAgent> output,
                 const auto& holds) {
  std::vector<std::pair<float, ThrongAgent>>& found = hosted.nearest;
  found.clear();
  const auto offer = [&](const AgentPlace& agent) {
    if (const Vec3 offset = nearestOn(agent, centre) - centre; holds(offset)) {
      found.emplace_back(glm::dot(offset, offset), agent.id);
    }
  };
  hosted.world().forEachNear(flat(centre), radius, std::cref(offer));
  const std::size_t fitting = output.resize(found.size());
  std::ranges::partial_sort(found, found.begin() + static_cast<std::ptrdiff_t>(fitting));
  for (std::size_t index = 0; index < fitting; ++index) {
    output.set(index, found[index].second);
  }
}

Index destinationOf(const HostedWorld& hosted, ThrongObject object) {
  return hosted.numbers().indexIn(hosted.numbers().destinations, object, role::destination);
}

void listAgents(std::span<const AgentPlace> places, Output<ThrongAgent> output) {
  for (const AgentPlace& place : places) {
    output.add(place.id);
  }
}

}  // namespace

ThrongStatus throng_world_nearby(ThrongWorld world, const ThrongVec3* centre, float radius,
                                 ThrongAgent* agents, size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const float reach = radiusOf(hosted, radius, 0);
    listNearest(hosted, hosted.finitePoint(centre, "centre"), reach,
                {agents, sizeof *agents, capacity, count},
                [&](Vec3 offset) { return glm::dot(offset, offset) <= square(reach); });
  });
}

ThrongStatus throng_world_in_box(ThrongWorld world, const ThrongBox* box, size_t size,
                                 ThrongAgent* agents, size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const ThrongBox theirs = read(&given(box, "box"), size);
    const float yaw = hosted.ownYaw(theirs.forward);
    require(theirs.width >= 0 && theirs.height >= 0 && theirs.length >= 0 && std::isfinite(yaw),
            "a box needs sizes of 0 or more, and a finite direction");
    const Vec3 half =
        glm::min(Vec3(theirs.width, theirs.height, theirs.length) / (2 * hosted.axes().unit), 1e8F);
    const Vec2 ahead = directionOfYaw(yaw);
    listNearest(hosted, hosted.finitePoint(&theirs.centre, "centre"), glm::length(flat(half)),
                {agents, sizeof *agents, capacity, count}, [&](Vec3 offset) {
                  const Vec3 local(cross(ahead, flat(offset)), offset.y,
                                   glm::dot(ahead, flat(offset)));
                  return glm::all(glm::lessThanEqual(glm::abs(local), half));
                });
  });
}

ThrongStatus throng_world_density(ThrongWorld world, const ThrongVec3* centre, float radius,
                                  float* density) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const Vec3 middle = hosted.finitePoint(centre, "centre");
    const float reach = std::max(radiusOf(hosted, radius, 2), 0.01F);
    float people = 0;
    const auto tally = [&](const AgentPlace& agent) {
      people += isOnSameFloor(middle, nearestOn(agent, middle)) ? 1 : 0;
    };
    hosted.world().forEachNear(flat(middle), reach, std::cref(tally));
    given(density, "density") = people / (std::numbers::pi_v<float> * square(reach));
  });
}

ThrongStatus throng_world_nearest_ground(ThrongWorld world, const ThrongVec3* position,
                                         float radius, ThrongVec3* ground) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const auto found = hosted.world().nearestGround(hosted.finitePoint(position, "position"),
                                                    radiusOf(hosted, radius, 1e8F));
    if (!found) {
      throw Failure{THRONG_NOT_FOUND, "there is no open ground within that radius"};
    }
    given(ground, "ground") = hosted.point(*found);
  });
}

ThrongStatus throng_world_path(ThrongWorld world, const ThrongVec3* from, const ThrongVec3* to,
                               ThrongObject archetype, ThrongVec3* corners, size_t capacity,
                               size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    Output output(corners, sizeof *corners, capacity, count);
    const ObjectNumbers& numbers = hosted.numbers();
    const Index walker =
        archetype != 0 ? numbers.indexIn(numbers.archetypes, archetype, role::archetype) : noIndex;
    for (const Vec3 corner : hosted.world().findPath(hosted.finitePoint(from, "from"),
                                                     hosted.finitePoint(to, "to"), walker)) {
      output.add(hosted.point(corner));
    }
  });
}

ThrongStatus throng_world_find(ThrongWorld world, const char* type, const char* name,
                               ThrongObject* object) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    given(object, "object") = 0;
    *object = hosted.numbers().find(type, givenText(name, "name"));
  });
}

ThrongStatus throng_world_object(ThrongWorld world, ThrongObject object, ThrongObjectInfo* info,
                                 size_t size) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const Pack& pack = hosted.level();
    ThrongObjectInfo own = infoOf(pack, hosted.axes(), hosted.numbers().objectAt(object));
    if (const Index place = findById(pack.places, own.id); place != noIndex) {
      own.position = hosted.point(pack.places[place].position);
    }
    for (const char** text : {&own.id, &own.name, &own.asset_key, &own.ambient_sound_cue}) {
      *text = hosted.keep(*text);
    }
    write(own, &given(info, "info"), size);
  });
}

ThrongStatus throng_world_holders(ThrongWorld world, ThrongObject destination, ThrongAgent* agents,
                                  size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    listAgents(hosted.world().holdersOf(destinationOf(hosted, destination)),
               {agents, sizeof *agents, capacity, count});
  });
}

ThrongStatus throng_world_queue(ThrongWorld world, ThrongObject destination, ThrongAgent* agents,
                                size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    listAgents(hosted.world().viewDestination(destinationOf(hosted, destination)).queue,
               {agents, sizeof *agents, capacity, count});
  });
}

ThrongStatus throng_world_hit(ThrongWorld world, const ThrongVec3* from, const ThrongVec3* to,
                              ThrongHit* hit, size_t size) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const auto found = hosted.world().hitTestBodies(hosted.finitePoint(from, "from"),
                                                    hosted.finitePoint(to, "to"));
    ThrongHit own{.point = *to};
    if (found) {
      const Rig& rig = *hosted.level().animSets[hosted.view(found->id).archetype].rig;
      own = {found->id, hosted.point(found->point),
             static_cast<std::int32_t>(rig.bones[found->bone].part),
             static_cast<std::uint32_t>(found->bone)};
    }
    write(own, &given(hit, "hit"), size);
  });
}

ThrongStatus throng_world_hit_test(ThrongWorld world, const ThrongVec3* from, const ThrongVec3* to,
                                   ThrongAgent* agent, ThrongVec3* point) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const auto hit =
        hosted.world().hitTest(hosted.finitePoint(from, "from"), hosted.finitePoint(to, "to"));
    given(agent, "agent") = hit ? hit->id : 0;
    if (point != nullptr) {
      *point = hit ? hosted.point(hit->point) : *to;
    }
  });
}

ThrongStatus throng_world_slide(ThrongWorld world, const ThrongVec3* from, const ThrongVec3* to,
                                ThrongVec3* end) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const NavMesh& navMesh = *hosted.level().navMesh;
    const NavGraph& graph = hosted.world().navGraph();
    const NavPoint start = navMesh.snapMarker(hosted.finitePoint(from, "from"));
    if (!start.isValid()) {
      throw Failure{THRONG_NOT_FOUND, "there is no navmesh within 2 m of from"};
    }
    const WalkEnd walked =
        walkSliding(graph, start.polygon, flat(start.position), flat(hosted.finitePoint(to, "to")));
    given(end, "end") = hosted.point(navMesh.onGround(walked.polygon, walked.point).position);
  });
}
