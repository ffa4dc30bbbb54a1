// Plays a row of hashes.txt through the C interface, and prints the hash.
//
//   pinned-game play PACK SECONDS none|game SAVE RECORDING    saves half-way, and records it all
//   pinned-game resume PACK SECONDS none|game SAVE RECORDING  goes on from that save

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game_inputs.h"

enum { MOST_BYTES = 1 << 24 };

static char bytes[MOST_BYTES];

static void check_file(int is_fine, const char* path) {
  if (!is_fine) {
    fprintf(stderr, "Cannot read or write the whole of %s\n", path);
    exit(2);
  }
}

static size_t read_bytes(const char* path) {
  FILE* file = fopen(path, "rb");
  check_file(file != NULL, path);
  const size_t size = fread(bytes, 1, MOST_BYTES, file);
  check_file(size < MOST_BYTES && fclose(file) == 0, path);
  return size;
}

static void write_bytes(const char* path, size_t size) {
  FILE* file = fopen(path, "wb");
  check_file(file != NULL && size <= MOST_BYTES, path);
  check_file(fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path);
}

int main(int argc, char** argv) {
  if (argc != 7) {
    fputs("Usage: pinned-game play|resume PACK SECONDS none|game SAVE RECORDING\n", stderr);
    return 2;
  }
  const int resumes = strcmp(argv[1], "resume") == 0;
  const int has_inputs = strcmp(argv[4], "game") == 0;
  ThrongPack pack = 0;
  ThrongPackInfo info;
  check(throng_pack_load(bytes, read_bytes(argv[2]), NULL, 0, &pack));
  check(throng_pack_info(pack, &info, sizeof info));
  ThrongWorldOptions options = {.is_recorded = 1};
  if (has_inputs) {
    add_callbacks(&options);
  }
  ThrongWorld world = 0;
  check(throng_world_create(pack, &options, sizeof options, &world));
  if (resumes) {
    check(throng_world_restore(world, bytes, read_bytes(argv[5])));
  }

  const long end = strtol(argv[3], NULL, 10) * (long)info.tick_rate;
  size_t size = 0;
  int32_t tick = 0;
  for (check(throng_world_tick(world, &tick)); tick < end; ++tick) {
    if (!resumes && tick == end / 2) {
      check(throng_world_save_with_recording(world, bytes, MOST_BYTES, &size));
      write_bytes(argv[5], size);
    }
    if (has_inputs) {
      give_inputs(pack, world, tick);
    }
    check(throng_world_step(world));
  }

  check(throng_world_recording(world, bytes, MOST_BYTES, &size));
  write_bytes(argv[6], size);
  uint64_t hash = 0;
  check(throng_world_hash(world, &hash));
  printf("%016" PRIx64 "\n", hash);
  check(throng_world_destroy(world));
  check(throng_pack_destroy(pack));
  return 0;
}
