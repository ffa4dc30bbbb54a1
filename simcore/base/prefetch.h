#pragma once

#include <atomic>
#include <cstddef>

#include <hwy/cache_control.h>

namespace throng {

/// Prefetches every cache line of a value that will soon be read.
template <class T>
void prefetch(const T& value) {
  for (std::size_t offset = 0; offset < sizeof(T); offset += 64) {
    hwy::Prefetch(reinterpret_cast<const char*>(&value) + offset);
  }
  // Without this fence, GCC removes calls to a function that only prefetches.
  std::atomic_signal_fence(std::memory_order_acquire);
  if constexpr (sizeof(T) > 8 && alignof(T) < 64) {
    hwy::Prefetch(reinterpret_cast<const char*>(&value) + sizeof(T) - 1);
  }
}

}  // namespace throng
