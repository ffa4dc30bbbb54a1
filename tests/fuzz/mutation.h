#pragma once

#include <algorithm>

#include "tests/runtime/trials/trials.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace throng::test {

/// libFuzzer knows what the reader has compared, and `damage` what a count looks like.
inline void mutate(Bytes& bytes, Random& random) {
  constexpr std::size_t window = 16;
  if (bytes.size() < window) {
    bytes.resize(window);
  } else if (random.bits() % 2 == 0) {
    damage(bytes, random);
  } else {
    // Most of its changes move what follows, which would spoil every offset and count.
    LLVMFuzzerMutate(&bytes[random.bits() % (bytes.size() - window + 1)], window, window);
  }
}

/// Puts a new input in place of the old, if it fits, and gives the input's size.
inline std::size_t offer(const Bytes& bytes, std::uint8_t* data, std::size_t size,
                         std::size_t room) {
  return bytes.size() <= room ? std::ranges::copy(bytes, data).out - data : size;
}

}  // namespace throng::test
