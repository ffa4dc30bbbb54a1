#pragma once

#include "simcore/types/behavior.h"
#include "simcore/types/node.h"

namespace throng {

struct OnStart : Object, Sender {
  static constexpr std::string_view typeName = "OnStart";
  static constexpr auto outputs = ports("fired");

  static void describe(auto& fields) {
    Object::describe(fields);
    Sender::describe(fields);
  }
};

struct OnReached : Object, Sender {
  static constexpr std::string_view typeName = "OnReached";
  static constexpr auto outputs = ports("fired");

  Reference destination;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("destination", &OnReached::destination, "Fires for each agent who reaches it.")
        .refersTo(role::destination);
    Sender::describe(fields);
  }
};

struct OnEnterVolume : Object, Sender {
  static constexpr std::string_view typeName = "OnEnterVolume";
  static constexpr auto outputs = ports("fired");

  enum class Who { Agents, Players, Anyone };

  Reference volume;
  Who who = Who::Agents;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("volume", &OnEnterVolume::volume, "Fires each time that someone enters it.")
        .refersTo(role::volume);
    fields.add("who", &OnEnterVolume::who, "Whose entry counts.")
        .choices({"agents", "players", "anyone"});
    Sender::describe(fields);
  }
};

struct OnGameEvent : Object, Sender {
  static constexpr std::string_view typeName = "OnGameEvent";
  static constexpr auto outputs = ports("fired");

  std::string event;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("event", &OnGameEvent::event, "The name that the game fires.");
    Sender::describe(fields);
  }
};

struct Delay : Object, Sender {
  static constexpr std::string_view typeName = "Delay";
  static constexpr auto inputs = ports("start", "cancel");
  static constexpr auto outputs = ports("finished");

  float seconds = 1;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("seconds", &Delay::seconds, "How long to wait. It takes a tick at least.")
        .unit("s")
        .range(0, 86400);
    Sender::describe(fields);
  }
};

struct SetEnabled : Object, Sender {
  static constexpr std::string_view typeName = "SetEnabled";
  static constexpr auto inputs = ports("enable", "disable", "toggle");
  static constexpr auto outputs = ports("done");

  std::vector<Reference> targets;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("targets", &SetEnabled::targets, "What to switch. An enabled gate is closed.")
        .refersTo(role::switchable);
    Sender::describe(fields);
  }
};

struct RaisePanic : Placed, Sender {
  static constexpr std::string_view typeName = "RaisePanic";
  static constexpr auto inputs = ports("start", "stop");
  static constexpr auto outputs = ports("done");

  float radius = 10;
  float duration = 0;

  static void describe(auto& fields) {
    Placed::describe(fields);
    fields.group("Panic");
    fields.add("radius", &RaisePanic::radius, "Everyone this near panics, through walls too.")
        .unit("m")
        .range(0, 100000);
    fields
        .add("duration", &RaisePanic::duration,
             "How long it frightens those who come near. 0 is until it is stopped.")
        .unit("s")
        .range(0, 86400);
    Sender::describe(fields);
  }
};

struct SendGameEvent : Object, Sender {
  static constexpr std::string_view typeName = "SendGameEvent";
  static constexpr auto inputs = ports("send");
  static constexpr auto outputs = ports("done");

  std::string event;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.add("event", &SendGameEvent::event, "The name that the game is given.");
    Sender::describe(fields);
  }
};

struct PlayAgentAnimation : Behavior, Sender {
  static constexpr std::string_view typeName = "PlayAgentAnimation";
  static constexpr auto inputs = ports("play", "stop");
  static constexpr auto outputs = ports("finished", "started", "stopped");

  Reference target;
  Reference actionFocus;

  static void describe(auto& fields) {
    using P = PlayAgentAnimation;
    Object::describe(fields);
    fields.group("Who");
    fields
        .add("target", &P::target, "Whose agents play. Empty is the agent that the event concerns.")
        .refersTo(role::gathering);
    fields.add("actionFocus", &P::actionFocus, "What they turn to as they play.")
        .refersTo(role::placed);
    fields.add("faceActionTargetFirst", &P::faceActionTargetFirst,
               "They finish turning before the clips start.");
    Playlist::describe(fields);
    Bearing::describe(fields);
    Sender::describe(fields);
  }
};

}  // namespace throng
