#include "game.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "orders.h"

static void require(int condition, const char* otherwise) {
  if (!condition) {
    fprintf(stderr, "top-down: %s\n", otherwise);
    exit(2);
  }
}

void check(ThrongStatus status) {
  require(status == THRONG_OK, throng_message());
}

static void* resized(void* items, size_t count, size_t size) {
  void* larger = SDL_realloc(items, count * size);
  require(larger != NULL, "there is not enough memory");
  return larger;
}

static void print_log(void* user, int32_t level, const char* message) {
  (void)user;
  if (level != THRONG_LOG_ERROR) {
    puts(message);
  }
}

static Sint64 stamp_of(const char* path) {
  struct stat status;
  return stat(path, &status) == 0
             ? (Sint64)status.st_mtime * 1000003 + status.st_size + (Sint64)status.st_ino
             : 0;
}

static ThrongStatus load_pack(const char* path, ThrongPack* pack) {
  size_t size = 0;
  void* bytes = SDL_LoadFile(path, &size);
  require(bytes != NULL, SDL_GetError());
  const ThrongStatus status = throng_pack_load(bytes, size, NULL, 0, pack);
  SDL_free(bytes);
  return status;
}

static ThrongPackInfo read_level(Game* game) {
  check(throng_pack_navmesh(game->pack, NULL, 0, &game->floor_count));
  game->floor = resized(game->floor, game->floor_count, sizeof *game->floor);
  check(throng_pack_navmesh(game->pack, game->floor, game->floor_count, &game->floor_count));
  ThrongPackInfo info;
  check(throng_pack_info(game->pack, &info, sizeof info));
  game->tick_seconds = 1.0F / (float)info.tick_rate;
  return info;
}

/// Returns the player's start: the first destination, or else a corner of the floor.
static ThrongVec3 start_of(const Game* game, const ThrongPackInfo* info) {
  for (ThrongObject object = 1; object <= info->object_count; ++object) {
    ThrongObjectInfo found;
    ThrongVec3 ground;
    check(throng_pack_object(game->pack, object, &found, sizeof found));
    if (SDL_strcmp(found.type, "Destination") == 0 &&
        throng_world_slide(game->world, &found.position, &found.position, &ground) == THRONG_OK) {
      return ground;
    }
  }
  require(game->floor_count > 0, "the level has no floor to stand on");
  return game->floor[0];
}

Game game_open(const char* pack_path, const char* recording_path) {
  const ThrongHooks hooks = {.log = print_log};
  check(throng_set_hooks(&hooks, sizeof hooks));
  Game game = {.pack_path = pack_path,
               .pack_stamp = stamp_of(pack_path),
               .player.forward = {0, 0, -1},
               .seconds_since_panic = 1000};
  check(load_pack(pack_path, &game.pack));
  if (recording_path != NULL) {
    game.recording = SDL_RWFromFile(recording_path, "wb");
    require(game.recording != NULL, SDL_GetError());
  }

  const ThrongWorldOptions options = {
      .is_recorded = game.recording != NULL, .defers_pre_roll = 1, .keeps_events = 1};
  check(throng_world_create(game.pack, &options, sizeof options, &game.world));
  // A game with a loading screen would draw a frame of it between these.
  for (uint32_t ticks_left = 1; ticks_left > 0;) {
    check(throng_world_pre_roll(game.world, 30, &ticks_left));
  }
  const ThrongPackInfo info = read_level(&game);
  game.player.position = start_of(&game, &info);
  return game;
}

static size_t people_in(const Game* game) {
  size_t count = 0;
  check(throng_world_states(game->world, NULL, sizeof(ThrongAgentState), 0, &count));
  return count;
}

/// Takes on the pack when it has been exported again. One that will not load changes nothing.
static void reload_if_changed(Game* game) {
  const Sint64 stamp = stamp_of(game->pack_path);
  if (stamp == 0 || stamp == game->pack_stamp) {
    return;
  }
  game->pack_stamp = stamp;
  const size_t before = people_in(game);
  ThrongPack pack = 0;
  if (load_pack(game->pack_path, &pack) != THRONG_OK ||
      throng_world_reload(game->world, pack) != THRONG_OK) {
    puts(throng_message());
    throng_pack_destroy(pack);
    return;
  }
  check(throng_pack_destroy(game->pack));
  game->pack = pack;
  read_level(game);
  check(
      throng_world_nearest_ground(game->world, &game->player.position, 0, &game->player.position));
  printf("reloaded with %zu of %zu people\n", people_in(game), before);
}

static void write_recording(const Game* game) {
  size_t size = 0;
  check(throng_world_take_recording(game->world, NULL, 0, &size));
  void* bytes = resized(NULL, size, 1);
  check(throng_world_take_recording(game->world, bytes, size, &size));
  require(SDL_RWwrite(game->recording, bytes, size, 1) == 1, SDL_GetError());
  SDL_free(bytes);
}

static void walk(Game* game, float east, float south) {
  const float speed = game->has_taken ? 1.6F : 3;
  const float stride =
      speed * game->tick_seconds / SDL_max(SDL_sqrtf(east * east + south * south), 1);
  ThrongPlayer* player = &game->player;
  const ThrongVec3 before = player->position;
  ThrongVec3* walker = game->has_taken ? &game->taken_position : &player->position;
  const ThrongVec3 to = {walker->x + east * stride, walker->y, walker->z + south * stride};
  // Someone who was taken off a link may have no ground to walk on.
  if (throng_world_slide(game->world, walker, &to, walker) != THRONG_OK) {
    check(throng_world_nearest_ground(game->world, walker, 0, walker));
  }
  player->velocity.x = (player->position.x - before.x) / game->tick_seconds;
  player->velocity.z = (player->position.z - before.z) / game->tick_seconds;
  if (game->has_taken) {
    check(throng_world_move(game->world, game->chosen, walker, NULL));
  } else if (east != 0 || south != 0) {
    player->forward = (ThrongVec3){east, 0, south};
  }
}

void game_step(Game* game, float east, float south) {
  int32_t tick = 0;
  check(throng_world_tick(game->world, &tick));
  if (tick % 15 == 0) {
    reload_if_changed(game);
  }
  if (tick % 300 == 0 && game->recording != NULL) {
    write_recording(game);
  }
  orders_follow_events(game);
  walk(game, east, south);
  check(throng_world_set_players(game->world, &game->player, sizeof game->player, 1));
  check(throng_world_set_obstacles(game->world, &game->bus, sizeof game->bus, game->has_bus));
  check(throng_world_step(game->world));
  game->seconds_since_panic += game->tick_seconds;
}

void game_panic(Game* game) {
  game->panic_position = game->player.position;
  game->seconds_since_panic = 0;
  check(throng_world_panic(game->world, &game->panic_position, PANIC_RADIUS));
}

void game_toggle_bus(Game* game) {
  const ThrongVec3 at = game->player.position;
  const ThrongVec3 ahead = game->player.forward;
  game->bus = (ThrongObstacle){.position = {at.x + 3 * ahead.x, at.y, at.z + 3 * ahead.z},
                               .height = 3,
                               .width = 2.5F,
                               .length = 12,
                               .forward = {ahead.z, 0, -ahead.x}};
  game->has_bus = !game->has_bus;
}

void game_close(Game* game) {
  uint64_t hash = 0;
  check(throng_world_hash(game->world, &hash));
  printf("hash %016" PRIx64 "\n", hash);
  if (game->recording != NULL) {
    write_recording(game);
    require(SDL_RWclose(game->recording) == 0, SDL_GetError());
  }
  check(throng_world_destroy(game->world));
  check(throng_pack_destroy(game->pack));
  SDL_free(game->floor);
}
