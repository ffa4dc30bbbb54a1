#pragma once

#include <cstdint>

namespace throng::api {

// A game's threads may flush denormals to zero (as with fast maths), use another rounding mode, or
// trap. Any of these would change the run, so the runtime works in the processor's default
// floating-point mode and restores the game's mode afterwards.

/// Puts this thread in the default mode for its lifetime. Used where the game calls the runtime.
class RuntimeFloatMode {
 public:
  RuntimeFloatMode();
  RuntimeFloatMode(const RuntimeFloatMode&) = delete;
  RuntimeFloatMode& operator=(const RuntimeFloatMode&) = delete;
  ~RuntimeFloatMode();

 private:
  std::uint64_t outerGameMode_;
};

/// Puts this thread back in the game's mode for its lifetime. Used where the runtime calls back.
class GameFloatMode {
 public:
  GameFloatMode();
  GameFloatMode(const GameFloatMode&) = delete;
  GameFloatMode& operator=(const GameFloatMode&) = delete;
  ~GameFloatMode();
};

}  // namespace throng::api
