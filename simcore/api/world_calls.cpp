#include "simcore/api/hosted_world.h"
#include "simcore/base/text.h"
#include "simcore/nav/walk.h"

using namespace throng;
using namespace throng::api;

namespace {

void copyOut(const Bytes& content, void* bytes, std::size_t capacity, std::size_t* count) {
  require(bytes != nullptr || capacity == 0, "bytes is null, and its capacity is not 0");
  given(count, "count") = content.size();
  if (content.size() <= capacity) {
    std::ranges::copy(content, static_cast<std::uint8_t*>(bytes));
  }
}

Vec3 finitePoint(const HostedWorld& hosted, const ThrongVec3* point, const char* name) {
  const Vec3 own = hosted.ownPoint(given(point, name));
  require(glm::length(own) <= 1e7F, "a point is not finite, or is beyond 10,000 km");
  return own;
}

}  // namespace

ThrongStatus throng_world_create(ThrongPack pack, const ThrongWorldOptions* options, size_t size,
                                 ThrongWorld* world) {
  return guard(__func__, [&] {
    given(world, "world") = 0;
    const auto hosted = std::make_shared<HostedWorld>(
        packs().find(pack), options != nullptr ? read(options, size) : ThrongWorldOptions{});
    *world = hosted->handle = worlds().add(hosted);
  });
}

ThrongStatus throng_world_destroy(ThrongWorld world) {
  return guard(__func__, [&] { worlds().remove(world); });
}

ThrongStatus throng_world_step(ThrongWorld world) {
  return withWorld(__func__, world, [](HostedWorld& hosted) { hosted.step(); });
}

ThrongStatus throng_world_set_offset(ThrongWorld world, const ThrongVec3* offset) {
  return withWorld(__func__, world,
                   [&](HostedWorld& hosted) { hosted.setOffset(given(offset, "offset")); });
}

ThrongStatus throng_world_tick(ThrongWorld world, int32_t* tick) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    given(tick, "tick") = hosted.steppingWorld().tick();
  });
}

ThrongStatus throng_world_hash(ThrongWorld world, uint64_t* hash) {
  return withWorld(__func__, world,
                   [&](HostedWorld& hosted) { given(hash, "hash") = hosted.world().hash(); });
}

ThrongStatus throng_world_hour(ThrongWorld world, float* hour) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    given(hour, "hour") = hosted.steppingWorld().hour();
  });
}

ThrongStatus throng_world_variable(ThrongWorld world, const char* name, float* value) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const Index variable = hosted.pack().pack->settings.findVariable(givenText(name, "name"));
    if (variable == noIndex) {
      throw Failure{THRONG_NOT_FOUND, "the level has no variable " + inQuotes(name)};
    }
    given(value, "value") = hosted.steppingWorld().variable(variable);
  });
}

ThrongStatus throng_world_save(ThrongWorld world, void* bytes, size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    copyOut(hosted.world().save(), bytes, capacity, count);
  });
}

ThrongStatus throng_world_save_with_recording(ThrongWorld world, void* bytes, size_t capacity,
                                              size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    copyOut(valueOrThrow(hosted.world().saveWithRecording(), THRONG_NOT_FOUND), bytes, capacity,
            count);
  });
}

ThrongStatus throng_world_restore(ThrongWorld world, const void* bytes, size_t byte_count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    hosted.restore({&given(static_cast<const std::uint8_t*>(bytes), "bytes"), byte_count});
  });
}

ThrongStatus throng_world_restore_changes(ThrongWorld world, ThrongRestoreChange* changes,
                                          size_t size, size_t capacity, size_t* count) {
  static_assert(static_cast<int>(RestoreChange::Kind::LostSource) == THRONG_CHANGE_LOST_SOURCE);
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    Output output(changes, size, capacity, count);
    for (const RestoreChange& change : hosted.restoreChanges()) {
      output.add({.agent = change.agent,
                  .object = change.object.c_str(),
                  .kind = static_cast<std::int32_t>(change.kind),
                  .number = change.number,
                  .position = hosted.point(change.position)});
    }
  });
}

ThrongStatus throng_world_recording(ThrongWorld world, void* bytes, size_t capacity,
                                    size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const GameRecording recording = valueOrThrow(hosted.world().recording(), THRONG_NOT_FOUND);
    copyOut(encodeRecording(recording), bytes, capacity, count);
  });
}

ThrongStatus throng_world_hit_test(ThrongWorld world, const ThrongVec3* from, const ThrongVec3* to,
                                   ThrongAgent* agent, ThrongVec3* point) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const auto hit =
        hosted.world().hitTest(finitePoint(hosted, from, "from"), finitePoint(hosted, to, "to"));
    given(agent, "agent") = hit ? hit->id : 0;
    if (point != nullptr) {
      *point = hit ? hosted.point(hit->point) : *to;
    }
  });
}

ThrongStatus throng_world_slide(ThrongWorld world, const ThrongVec3* from, const ThrongVec3* to,
                                ThrongVec3* end) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const NavMesh& navMesh = *hosted.pack().pack->navMesh;
    const NavGraph& graph = hosted.world().navGraph();
    const NavPoint start = navMesh.snapMarker(finitePoint(hosted, from, "from"));
    if (!start.isValid()) {
      throw Failure{THRONG_NOT_FOUND, "there is no navmesh within 2 m of from"};
    }
    const WalkEnd walked = walkSliding(graph, start.polygon, flat(start.position),
                                       flat(finitePoint(hosted, to, "to")));
    given(end, "end") = hosted.point(navMesh.onGround(walked.polygon, walked.point).position);
  });
}
