#include "orders.h"

#include <stdio.h>

void orders_stop_nearest(Game* game) {
  orders_release(game);
  size_t count = 0;
  check(throng_world_nearby(game->world, &game->player.position, 15, &game->chosen, 1, &count));
  if (count > 0) {
    check(throng_world_stop(game->world, game->chosen));
    check(throng_world_face(game->world, game->chosen, &game->player.position));
  }
}

void orders_send(Game* game, ThrongVec3 place) {
  ThrongVec3 ground;
  if (game->chosen != 0 &&
      throng_world_nearest_ground(game->world, &place, 0, &ground) == THRONG_OK) {
    check(throng_world_go_to(game->world, game->chosen, &ground));
  }
}

void orders_follow(Game* game) {
  if (game->chosen != 0) {
    check(throng_world_follow_player(game->world, game->chosen, 0, 1.5F));
  }
}

void orders_toggle_taking(Game* game) {
  if (game->has_taken) {
    orders_release(game);
  } else if (game->chosen != 0) {
    ThrongTransform transform;
    check(throng_world_transform(game->world, game->chosen, 0, &transform, sizeof transform));
    check(throng_world_take(game->world, game->chosen));
    game->taken_position = transform.position;
    game->has_taken = 1;
  }
}

void orders_release(Game* game) {
  if (game->chosen != 0) {
    check(throng_world_release(game->world, game->chosen));
  }
  game->chosen = 0;
  game->has_taken = 0;
}

void orders_follow_events(Game* game) {
  static const char* const commands[] = {"",          "go to",    "stop", "face", "follow",
                                         "behaviour", "teleport", "take", "move"};
  for (;;) {
    ThrongEvent event;
    size_t count = 0;
    check(throng_world_take_events(game->world, &event, sizeof event, 1, &count));
    if (count == 0) {
      break;
    }
    if (event.kind == THRONG_EVENT_COMMAND_DONE || event.kind == THRONG_EVENT_COMMAND_FAILED) {
      printf("%s: %s\n", commands[event.command],
             event.kind == THRONG_EVENT_COMMAND_DONE ? "done" : event.name);
    }
  }
  // A reload can take someone away with no event.
  ThrongAgentState state;
  if (game->chosen != 0 &&
      throng_world_agent(game->world, game->chosen, &state, sizeof state) != THRONG_OK) {
    game->chosen = 0;
    game->has_taken = 0;
  }
}
