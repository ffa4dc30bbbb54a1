#include "simcore/api/hosted_world.h"
#include "simcore/base/text.h"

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

}  // namespace

ThrongStatus throng_world_create(ThrongPack pack, const ThrongWorldOptions* options, size_t size,
                                 ThrongWorld* world) {
  return guard(__func__, [&] {
    given(world, "world") = 0;
    const Zone zone("throng_world_create");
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

ThrongStatus throng_world_pre_roll(ThrongWorld world, uint32_t most_ticks, uint32_t* ticks_left) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    for (std::uint32_t done = 0; done < most_ticks && hosted.world().tick() < 0; ++done) {
      hosted.step();
    }
    if (ticks_left != nullptr) {
      *ticks_left = static_cast<std::uint32_t>(std::max(-hosted.world().tick(), 0));
    }
  });
}

ThrongStatus throng_world_reload(ThrongWorld world, ThrongPack pack) {
  return withWorld(__func__, world,
                   [&](HostedWorld& hosted) { hosted.reload(packs().find(pack)); });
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
    const Index variable = hosted.level().settings.findVariable(givenText(name, "name"));
    if (variable == noIndex) {
      throw Failure{THRONG_NOT_FOUND, "the level has no variable " + inQuotes(name)};
    }
    given(value, "value") = hosted.steppingWorld().variable(variable);
  });
}

ThrongStatus throng_world_save(ThrongWorld world, void* bytes, size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const Zone zone("throng_world_save");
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
    for (const RestoreChange& change : hosted.steppingWorld().lastChanges()) {
      output.add({.agent = change.agent,
                  .object = hosted.keep(change.object),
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

ThrongStatus throng_world_take_recording(ThrongWorld world, void* bytes, size_t capacity,
                                         size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const Bytes piece = valueOrThrow(hosted.world().recordingPiece(), THRONG_NOT_FOUND);
    copyOut(piece, bytes, capacity, count);
    if (piece.size() <= capacity) {
      hosted.world().dropRecordingPiece();
    }
  });
}
