#include "simcore/api/float_mode.h"

#include <utility>

#if defined(__SSE__) && !defined(__wasm__) || defined(_M_X64) || defined(_M_IX86)
#define THRONG_HAS_MXCSR
#include <xmmintrin.h>
#endif

namespace throng::api {
namespace {

#if defined(THRONG_HAS_MXCSR)

constexpr std::uint64_t defaultMode = 0x1f80;
/// These bits of the register only say which exceptions have happened.
constexpr unsigned exceptionFlags = 0x3f;

std::uint64_t readMode() {
  return _mm_getcsr() & ~exceptionFlags;
}

void writeMode(std::uint64_t mode) {
  _mm_setcsr(static_cast<unsigned>(mode));
}

#elif defined(__aarch64__)

constexpr std::uint64_t defaultMode = 0;

std::uint64_t readMode() {
  std::uint64_t mode = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}

void writeMode(std::uint64_t mode) {
  __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory");
}

#else

// WebAssembly has only one mode.
constexpr std::uint64_t defaultMode = 0;

std::uint64_t readMode() {
  return defaultMode;
}

void writeMode(std::uint64_t /*mode*/) {}

#endif

/// The mode that this thread had when it last entered the runtime.
thread_local std::uint64_t gameMode = defaultMode;

/// Sets the mode only if it differs: the write is slow, and most games use the default mode.
void switchTo(std::uint64_t mode) {
  if (readMode() != mode) {
    writeMode(mode);
  }
}

}  // namespace

RuntimeFloatMode::RuntimeFloatMode() : outerGameMode_(std::exchange(gameMode, readMode())) {
  switchTo(defaultMode);
}

RuntimeFloatMode::~RuntimeFloatMode() {
  switchTo(std::exchange(gameMode, outerGameMode_));
}

GameFloatMode::GameFloatMode() {
  switchTo(gameMode);
}

GameFloatMode::~GameFloatMode() {
  switchTo(defaultMode);
}

}  // namespace throng::api
