// A minimal game: it loads a pack, gives its world a player, steps it, and reads the crowd. The
// player keeps beside the oldest agent, and starts a panic half-way through.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <throng.h>

static void check(ThrongStatus status) {
  if (status != THRONG_OK) {
    fprintf(stderr, "%s\n", throng_message());
    exit(2);
  }
}

static void check_file(int is_fine, const char* path) {
  if (!is_fine) {
    perror(path);
    exit(2);
  }
}

static ThrongPack load_pack(const char* path) {
  FILE* file = fopen(path, "rb");
  check_file(file != NULL && fseek(file, 0, SEEK_END) == 0, path);
  const size_t size = (size_t)ftell(file);
  void* bytes = malloc(size);
  check_file(fseek(file, 0, SEEK_SET) == 0, path);
  check_file(bytes != NULL && fread(bytes, 1, size, file) == size, path);
  fclose(file);
  ThrongPack pack = 0;
  check(throng_pack_load(bytes, size, NULL, 0, &pack));
  free(bytes);
  return pack;
}

static void save_recording(ThrongWorld world, const char* path) {
  size_t size = 0;
  check(throng_world_recording(world, NULL, 0, &size));
  void* bytes = malloc(size);
  check(throng_world_recording(world, bytes, size, &size));
  FILE* file = fopen(path, "wb");
  check_file(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path);
  free(bytes);
}

int main(int argc, char** argv) {
  if (argc != 4) {
    fputs("Usage: play-pack PACK SECONDS RECORDING\n", stderr);
    return 2;
  }
  const ThrongPack pack = load_pack(argv[1]);
  ThrongPackInfo info;
  check(throng_pack_info(pack, &info, sizeof info));
  const ThrongWorldOptions options = {.seed = 7, .has_seed = 1, .is_recorded = 1};
  ThrongWorld world = 0;
  check(throng_world_create(pack, &options, sizeof options, &world));

  ThrongPlayer player = {.forward = {0, 0, -1}};
  size_t agents = 0;
  const long ticks = strtol(argv[2], NULL, 10) * (long)info.tick_rate;
  for (long tick = 0; tick < ticks; ++tick) {
    check(throng_world_set_players(world, &player, sizeof player, 1));
    if (tick == ticks / 2) {
      check(throng_world_panic(world, &player.position, 6));
    }
    check(throng_world_step(world));
    ThrongTransform oldest;
    check(throng_world_transforms(world, 0, &oldest, sizeof oldest, 1, &agents));
    if (agents > 0) {
      player.position = oldest.position;
      player.position.z += 2;
    }
  }

  uint64_t hash = 0;
  check(throng_world_hash(world, &hash));
  printf("%zu agents, hash %016" PRIx64 "\n", agents, hash);
  save_recording(world, argv[3]);
  check(throng_world_destroy(world));
  check(throng_pack_destroy(pack));
  return 0;
}
