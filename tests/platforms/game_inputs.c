// Every number here is exact in binary, so the flags that this file is built with cannot change it.

#include "game_inputs.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_AGENTS = 512 };

void check(ThrongStatus status) {
  if (status != THRONG_OK) {
    fprintf(stderr, "%s\n", throng_message());
    exit(2);
  }
}

static void drift(void* user, const ThrongBehaviorCall* call, ThrongDirective* directive) {
  (void)user;
  directive->velocity.x = call->agent % 2 == 0 ? 0.5F : -0.5F;
  directive->is_done = call->seconds > 1.5F;
}

static int32_t is_sight_blocked(void* user, const ThrongVec3* eye, const ThrongVec3* point) {
  (void)user;
  return (eye->x < -16) != (point->x < -16);
}

static void run_backwards(void* user, size_t count, ThrongTask task, void* context) {
  (void)user;
  while (count > 0) {
    task(context, --count);
  }
}

void add_callbacks(ThrongWorldOptions* options) {
  static const ThrongBehavior behavior = {"Drift", drift, NULL};
  options->behavior_count = 1;
  options->behaviors = &behavior;
  options->is_sight_blocked = is_sight_blocked;
  options->parallel_for = run_backwards;
}

static ThrongObject find(ThrongPack pack, const char* id) {
  ThrongObject object = 0;
  check(throng_pack_find(pack, NULL, id, &object));
  return object;
}

static ThrongAgent pick_agent(ThrongWorld world, int32_t tick) {
  static ThrongTransform transforms[MOST_AGENTS];
  size_t count = 0;
  check(throng_world_transforms(world, 0, transforms, sizeof *transforms, MOST_AGENTS, &count));
  return transforms[(size_t)tick % (count < MOST_AGENTS ? count : MOST_AGENTS)].agent;
}

static void move_player_and_cart(ThrongWorld world, int32_t tick) {
  const float along = (float)(tick % 640) / 32;
  const ThrongPlayer player = {{along - 14, 0, -6}, {0.9375F, 0, 0}, {1, 0, 0.5F}, 100, 0, 0};
  const ThrongObstacle cart = {{-9, 0, along - 16}, {0, 0, 0.9375F}, 0.75F, 2};
  check(throng_world_set_players(world, &player, sizeof player, 1));
  check(throng_world_set_obstacles(world, &cart, sizeof cart, 1));
}

static void meddle(ThrongPack pack, ThrongWorld world, int32_t tick) {
  const ThrongAgent agent = pick_agent(world, tick);
  const ThrongVec3 spot = {-2, 0, -8};
  const int32_t turn = tick / 45;
  const ThrongSpawn spawn = {
      find(pack, "adult"), turn % 16 == 0 ? 0 : find(pack, "bench"), spot, {0, 0, 1}, 7};
  switch (turn % 8) {
    case 0:
      check(throng_world_spawn(world, &spawn, sizeof spawn));
      break;
    case 1:
      check(throng_world_set_parameter(world, agent, "glad", 0.75F));
      break;
    case 2:
      check(throng_world_set_clip(world, agent, "wave"));
      break;
    case 3:
      check(throng_world_enable(world, find(pack, "escalator"), turn % 16 != 3));
      break;
    case 4:
      check(throng_world_send(world, find(pack, "admire"), "play", agent));
      break;
    case 5:
      check(throng_world_remove(world, agent));
      break;
    default:
      // Damage starts a panic, which would leave nobody for the queues and seats if it came early.
      if (tick > 2400) {
        check(throng_world_damage(world, agent, turn % 8 == 6 ? 30 : 500, &spot));
      }
  }
}

void give_inputs(ThrongPack pack, ThrongWorld world, int32_t tick) {
  // The level's own player walks until then.
  if (tick >= 600) {
    move_player_and_cart(world, tick);
  }
  if (tick % 45 == 44) {
    meddle(pack, world, tick);
  }
  if (tick == 900) {
    check(throng_world_stimulate_on_player(world, find(pack, "weapon"), 0));
  } else if (tick == 1200) {
    check(throng_world_stop_stimulus(world, find(pack, "weapon"), 0));
    check(throng_world_set_variable(world, "alert", 2));
  } else if (tick == 1800) {
    const ThrongVec3 corner = {22, 0, -14};
    check(throng_world_stimulate(world, find(pack, "weapon"), &corner));
    check(throng_world_set_hour(world, 17.5F));
  } else if (tick == 2700) {
    check(throng_world_fire(world, "alarm", 0));
  } else if (tick == 3300) {
    const ThrongVec3 deck = {0, 3, 16};
    check(throng_world_panic(world, &deck, 5));
  }
}
