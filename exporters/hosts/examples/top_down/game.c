#include "game.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void require(int condition, const char* otherwise) {
  if (!condition) {
    fprintf(stderr, "top-down: %s\n", otherwise);
    exit(2);
  }
}

static void check(ThrongStatus status) {
  require(status == THRONG_OK, throng_message());
}

static void* resized(void* items, size_t count, size_t size) {
  void* larger = SDL_realloc(items, count * size);
  require(larger != NULL, "there is not enough memory");
  return larger;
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

Game game_open(const char* pack_path) {
  Game game = {.player.forward = {0, 0, -1}, .seconds_since_panic = 1000};
  size_t size = 0;
  void* bytes = SDL_LoadFile(pack_path, &size);
  require(bytes != NULL, SDL_GetError());
  check(throng_pack_load(bytes, size, NULL, 0, &game.pack));
  SDL_free(bytes);

  const ThrongWorldOptions options = {.is_recorded = 1};
  check(throng_world_create(game.pack, &options, sizeof options, &game.world));

  check(throng_pack_navmesh(game.pack, NULL, 0, &game.floor_count));
  game.floor = resized(NULL, game.floor_count, sizeof *game.floor);
  check(throng_pack_navmesh(game.pack, game.floor, game.floor_count, &game.floor_count));

  ThrongPackInfo info;
  check(throng_pack_info(game.pack, &info, sizeof info));
  game.tick_seconds = 1.0F / (float)info.tick_rate;
  game.player.position = start_of(&game, &info);
  return game;
}

void game_step(Game* game, float east, float south) {
  const float speed = 3;
  const float stride =
      speed * game->tick_seconds / SDL_max(SDL_sqrtf(east * east + south * south), 1);
  ThrongPlayer* player = &game->player;
  const ThrongVec3 from = player->position;
  const ThrongVec3 to = {from.x + east * stride, from.y, from.z + south * stride};
  check(throng_world_slide(game->world, &from, &to, &player->position));
  player->velocity.x = (player->position.x - from.x) / game->tick_seconds;
  player->velocity.z = (player->position.z - from.z) / game->tick_seconds;
  if (east != 0 || south != 0) {
    player->forward = (ThrongVec3){east, 0, south};
  }
  check(throng_world_set_players(game->world, player, sizeof *player, 1));
  check(throng_world_step(game->world));
  game->seconds_since_panic += game->tick_seconds;
}

void game_panic(Game* game) {
  game->panic_position = game->player.position;
  game->seconds_since_panic = 0;
  check(throng_world_panic(game->world, &game->panic_position, PANIC_RADIUS));
}

void game_look(Game* game, float ahead) {
  check(throng_world_states(game->world, NULL, sizeof *game->states, 0, &game->agent_count));
  if (game->agent_count > game->agent_capacity) {
    game->agent_capacity = 2 * game->agent_count;
    game->states = resized(game->states, game->agent_capacity, sizeof *game->states);
    game->transforms = resized(game->transforms, game->agent_capacity, sizeof *game->transforms);
  }
  check(throng_world_states(game->world, game->states, sizeof *game->states, game->agent_capacity,
                            &game->agent_count));
  check(throng_world_transforms(game->world, ahead, game->transforms, sizeof *game->transforms,
                                game->agent_capacity, &game->agent_count));
}

static void save_recording(const Game* game, const char* path) {
  size_t size = 0;
  check(throng_world_recording(game->world, NULL, 0, &size));
  void* bytes = resized(NULL, size, 1);
  check(throng_world_recording(game->world, bytes, size, &size));
  SDL_RWops* file = SDL_RWFromFile(path, "wb");
  require(file != NULL && SDL_RWwrite(file, bytes, size, 1) == 1 && SDL_RWclose(file) == 0,
          SDL_GetError());
  SDL_free(bytes);
}

void game_close(Game* game, const char* recording_path) {
  uint64_t hash = 0;
  check(throng_world_hash(game->world, &hash));
  printf("hash %016" PRIx64 "\n", hash);
  if (recording_path != NULL) {
    save_recording(game, recording_path);
  }
  check(throng_world_destroy(game->world));
  check(throng_pack_destroy(game->pack));
  SDL_free(game->floor);
  SDL_free(game->states);
  SDL_free(game->transforms);
}
