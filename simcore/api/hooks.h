#pragma once

#include <atomic>
#include <cstdint>

#include <throng.h>

namespace throng::api {

const ThrongHooks& hooks();

/// Gives a message to the game's log, if it has one.
void writeLog(std::int32_t level, const char* message) noexcept;

/// A stretch of work in the game's profiler, for as long as this lasts. The name must last for
/// ever.
class Zone {
 public:
  explicit Zone(const char* name);
  Zone(const Zone&) = delete;
  Zone& operator=(const Zone&) = delete;
  ~Zone();

 private:
  const char* name_;
};

/// Set by the shared library, in which all memory comes from `allocation.cpp`.
inline bool canHookAllocation = false;
/// How many blocks have come from the game's allocator, and have not gone back.
inline std::atomic<std::size_t> hookedBlockCount = 0;

}  // namespace throng::api
