#pragma once

#include <cstdint>

namespace throng::api {

// A game's threads may flush tiny numbers to zero, as those of a game built with fast maths do, or
// round another way, or trap. Any of these would change the run, so the runtime works in the
// processor's default mode and gives the game its own mode back.

/// While it lives, this thread has the default mode. It marks where the game calls the runtime.
class RuntimeFloatMode {
 public:
  RuntimeFloatMode();
  RuntimeFloatMode(const RuntimeFloatMode&) = delete;
  RuntimeFloatMode& operator=(const RuntimeFloatMode&) = delete;
  ~RuntimeFloatMode();

 private:
  std::uint64_t outerGameMode_;
};

/// While it lives, this thread has the game's mode again. It marks where the runtime calls back.
class GameFloatMode {
 public:
  GameFloatMode();
  GameFloatMode(const GameFloatMode&) = delete;
  GameFloatMode& operator=(const GameFloatMode&) = delete;
  ~GameFloatMode();
};

/// Calls one of the game's functions.
template <class Function, class... Arguments>
auto callGame(Function function, Arguments... arguments) {
  const GameFloatMode mode;
  return function(arguments...);
}

}  // namespace throng::api
