#pragma once

#include <cstddef>

#include <hwy/cache_control.h>

namespace throng {

/// Asks for every cache line of a value that will soon be read.
template <class T>
void prefetch(const T& value) {
  for (std::size_t offset = 0; offset < sizeof(T); offset += 64) {
    hwy::Prefetch(reinterpret_cast<const char*>(&value) + offset);
  }
}

}  // namespace throng
