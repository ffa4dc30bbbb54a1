// A game as it would be written against version 0.1.0. Usage: game PACK

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <throng.h>

#define EXPECT(condition) expect(condition, #condition)
#define CALL(call) expect((call) == THRONG_OK, #call)

enum { MOST = 256, MOST_BYTES = 1 << 23 };

static int eventCounts[THRONG_EVENT_SCRIPT_LOOP + 1];
static int stateCounts[THRONG_STATE_RIDING + 1];
static char bytes[MOST_BYTES];

static void expect(int condition, const char* what) {
  if (!condition) {
    fprintf(stderr, "Expected %s. The last message was: %s\n", what, throng_message());
    exit(1);
  }
}

static void pauseBriefly(void* user, const ThrongBehaviorCall* call, ThrongDirective* directive) {
  ++*(int*)user;
  directive->is_done = call->seconds > 0.5F;
}

static ThrongPack load(const char* path) {
  FILE* file = fopen(path, "rb");
  ThrongPack pack = 0;
  EXPECT(file != NULL);
  CALL(throng_pack_load(bytes, fread(bytes, 1, sizeof bytes, file), NULL, 0, &pack));
  fclose(file);
  return pack;
}

static void play(ThrongWorld world, int ticks) {
  ThrongEvent events[MOST];
  ThrongAgentState states[MOST];
  size_t count = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    CALL(throng_world_step(world));
    CALL(throng_world_events(world, events, sizeof *events, MOST, &count));
    for (size_t at = 0; at < count && at < MOST; ++at) {
      if (events[at].kind <= THRONG_EVENT_SCRIPT_LOOP) {
        ++eventCounts[events[at].kind];
      }
      EXPECT(events[at].kind != THRONG_EVENT_GAME || strcmp(events[at].name, "chime") == 0);
    }
    CALL(throng_world_states(world, states, sizeof *states, MOST, &count));
    for (size_t at = 0; at < count && at < MOST; ++at) {
      if (states[at].state <= THRONG_STATE_RIDING) {
        ++stateCounts[states[at].state];
      }
    }
  }
}

static void draw(ThrongPack pack, ThrongWorld world) {
  ThrongTransform first;
  ThrongAgentState state;
  ThrongMeshPart part;
  ThrongMatrix matrices[MOST];
  size_t count = 0;
  size_t bones = 0;
  CALL(throng_world_transforms(world, 0, &first, sizeof first, 1, &count));
  EXPECT(count > 0 && first.position.x > -15 && first.position.x < 15 && first.scale.y > 0.5F);
  CALL(throng_world_agent(world, first.agent, &state, sizeof state));
  CALL(throng_pack_bones(pack, state.rig, NULL, sizeof(ThrongBone), 0, &bones));
  CALL(throng_world_poses(world, 0, &first.agent, 1, matrices, MOST, &count));
  EXPECT(bones > 10 && count == bones);
  const ThrongCloseUp closeUp = {.agent = first.agent};
  CALL(throng_world_close_ups(world, 0, &closeUp, sizeof closeUp, 1, matrices, MOST, &count));
  EXPECT(count == bones);
  CALL(throng_pack_mesh(pack, state.rig, &part, sizeof part, 1, &count));
  EXPECT(count > 0 && part.index_count > 0 && part.vertices[part.indices[0]].bones[0] < bones);
}

static void saveAndRestore(ThrongWorld world) {
  uint64_t hashes[2];
  size_t size = 0;
  CALL(throng_world_save(world, bytes, sizeof bytes, &size));
  for (int round = 0; round < 2; ++round) {
    CALL(throng_world_restore(world, bytes, size));
    play(world, 30);
    CALL(throng_world_hash(world, &hashes[round]));
  }
  EXPECT(hashes[0] == hashes[1]);
}

int main(int argc, char** argv) {
  const ThrongPack pack = load(argc > 1 ? argv[1] : "");
  ThrongObject outlet = 0;
  ThrongObjectInfo info;
  CALL(throng_pack_find(pack, "Destination", "exit", &outlet));
  CALL(throng_pack_object(pack, outlet, &info, sizeof info));
  EXPECT(info.position.x == 12 && info.position.z == -4);

  int calls = 0;
  const ThrongBehavior behavior = {"Pause", pauseBriefly, &calls};
  const ThrongWorldOptions options = {.behavior_count = 1, .behaviors = &behavior};
  ThrongWorld world = 0;
  CALL(throng_world_create(pack, &options, sizeof options, &world));
  play(world, 30 * 300);
  draw(pack, world);
  saveAndRestore(world);
  EXPECT(calls > 0 && eventCounts[THRONG_EVENT_GAME] > 0 && eventCounts[THRONG_EVENT_REMOVED] > 20);
  EXPECT(stateCounts[THRONG_STATE_USING] > 0 && stateCounts[THRONG_STATE_RIDING] > 0);
  EXPECT(stateCounts[THRONG_STATE_PANICKING] == 0);
  CALL(throng_world_fire(world, "alarm", 0));
  play(world, 60);
  EXPECT(stateCounts[THRONG_STATE_PANICKING] > 0);

  CALL(throng_world_destroy(world));
  CALL(throng_pack_destroy(pack));
  EXPECT(throng_world_step(world) == THRONG_STALE_HANDLE);
  return 0;
}
