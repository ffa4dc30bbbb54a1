// Plays a pack with every hook set, and fails if the shared library takes memory in any other way.
// It replaces the C allocator, which `operator new` uses too.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <throng.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): these are glibc's.
void* __libc_memalign(size_t alignment, size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* memory, size_t size);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

static size_t stray_calls;
static size_t held_bytes;
static size_t most_bytes;
static size_t room = (size_t)-1;
static int zone_depth;
static int phases;
static int errors;

void* malloc(size_t size) {
  ++stray_calls;
  return __libc_memalign(16, size);
}

void* calloc(size_t nmemb, size_t size) {
  ++stray_calls;
  return __libc_calloc(nmemb, size);
}

void* realloc(void* ptr, size_t size) {
  ++stray_calls;
  return __libc_realloc(ptr, size);
}

static void* allocate(void* user, size_t size, size_t alignment) {
  (void)user;
  if (size > room) {
    return NULL;
  }
  held_bytes += size;
  most_bytes = held_bytes > most_bytes ? held_bytes : most_bytes;
  return __libc_memalign(alignment, size);
}

static void release(void* user, void* memory, size_t size) {
  (void)user;
  held_bytes -= size;
  free(memory);
}

static void note(void* user, int32_t level, const char* message) {
  (void)user;
  errors += level == THRONG_LOG_ERROR && strstr(message, "no such") != NULL;
}

static void begin_zone(void* user, const char* name) {
  (void)user;
  phases += ++zone_depth == 2 && strcmp(name, "steer") == 0;
}

static void end_zone(void* user, const char* name) {
  (void)user;
  (void)name;
  --zone_depth;
}

static void ignore_shape(void* user, const ThrongShape* shape) {
  (void)user;
  (void)shape;
}

static void expect(int condition, const char* what) {
  if (!condition) {
    fprintf(stderr, "Expected %s. The last message was: %s\n", what, throng_message());
    exit(1);
  }
}

static void must(ThrongStatus status) {
  expect(status == THRONG_OK, "a call to work");
}

static void play(ThrongPack pack, ThrongWorld world) {
  static char bytes[1 << 24];
  static ThrongMatrix matrices[256];
  static ThrongInstance instances[256];
  const ThrongVec3 spot = {0, 0, 0};
  const ThrongObstacle bus = {.width = 2, .length = 9};
  const ThrongCamera camera = {.field_of_view = 360};
  const ThrongDebugDraw drawing = {.draw = ignore_shape};
  ThrongCloseUp close_up = {0};
  ThrongVec3 ground;
  size_t count = 0;
  must(throng_world_set_obstacles(world, &bus, sizeof bus, 1));
  for (int tick = 0; tick < 300; ++tick) {
    must(throng_world_step(world));
  }
  must(throng_world_nearby(world, &spot, 99, &close_up.agent, 1, &count));
  must(throng_world_nearest_ground(world, &spot, 0, &ground));
  must(throng_world_go_to(world, close_up.agent, &ground));
  must(throng_world_panic(world, &spot, 20));
  must(throng_world_close_ups(world, 0, &close_up, sizeof close_up, 1, matrices, 256, &count));
  must(throng_world_instances(world, 0, &camera, sizeof camera, NULL, 0, instances,
                              sizeof *instances, 256, &count));
  must(throng_world_why(world, close_up.agent, bytes, sizeof bytes, &count));
  must(throng_world_debug_draw(world, &drawing, sizeof drawing));
  must(throng_world_save(world, bytes, sizeof bytes, &count));
  must(throng_world_restore(world, bytes, count));
  expect(throng_world_restore(world, bytes, count / 2) == THRONG_BAD_DATA,
         "half a save to be refused");
  expect(throng_world_fire(world, "no such event", 0) == THRONG_NOT_FOUND,
         "an unknown event to be refused");
  must(throng_world_reload(world, pack));
  must(throng_world_step(world));
  must(throng_world_take_recording(world, bytes, sizeof bytes, &count));
}

int main(int argc, char** argv) {
  static char bytes[1 << 26];
  FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  expect(file != NULL, "the path of a pack");
  const size_t size = fread(bytes, 1, sizeof bytes, file);
  fclose(file);

  const ThrongHooks hooks = {allocate, release, note, begin_zone, end_zone, NULL};
  must(throng_set_hooks(&hooks, sizeof hooks));
  expect(stray_calls > 0, "to see calls to the C allocator");
  stray_calls = 0;
  ThrongPack pack = 0;
  ThrongWorld world = 0;
  room = 100000;
  expect(throng_pack_load(bytes, size, NULL, 0, &pack) == THRONG_OUT_OF_MEMORY,
         "a lack of memory to be told");
  room = (size_t)-1;
  const ThrongWorldOptions options = {.is_recorded = 1, .keeps_events = 1};
  must(throng_pack_load(bytes, size, NULL, 0, &pack));
  must(throng_world_create(pack, &options, sizeof options, &world));
  play(pack, world);
  must(throng_pack_destroy(pack));
  must(throng_world_destroy(world));

  expect(stray_calls == 0, "no memory to come from elsewhere");
  expect(most_bytes > size && held_bytes == 0, "all memory to have been given back");
  expect(errors == 1 && phases > 300 && zone_depth == 0, "the log and the zones");
  must(throng_set_hooks(NULL, 0));
  printf("The hook gave all of the memory, which was %zu bytes at most\n", most_bytes);
  return 0;
}
