#include "simcore/base/hash.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace throng {

static_assert(std::endian::native == std::endian::little, "Packs and hashes are little-endian");

Hasher& Hasher::addBytes(const void* data, std::size_t size) {
  const auto* bytes = static_cast<const std::uint8_t*>(data);
  absorb(size);
  for (std::size_t at = 0; at < size; at += sizeof(std::uint64_t)) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes + at, std::min(sizeof word, size - at));
    absorb(word);
  }
  return *this;
}

void Hasher::absorb(std::uint64_t word) {
  state_ = scramble((state_ ^ word) + 0x9e3779b97f4a7c15U);
}

std::uint64_t hashBytes(ByteView bytes) {
  return Hasher().addBytes(bytes.data(), bytes.size()).value();
}

std::string toHex(std::uint64_t value) {
  std::string text(16, '0');
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, value >>= 4U) {
    *digit = "0123456789abcdef"[value & 15U];
  }
  return text;
}

}  // namespace throng
