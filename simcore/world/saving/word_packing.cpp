#include "simcore/world/saving/word_packing.h"

namespace throng {

// A difference is written seven bits to a byte, lowest first, and a byte's top bit says that
// another follows. A zero byte starts a run of equal words, and the next byte is its length.

Bytes packWords(std::span<const std::uint32_t> words, std::size_t wordsInRow) {
  const auto differenceAt = [&](std::size_t at) {
    return words[at] ^ (at >= wordsInRow ? words[at - wordsInRow] : 0);
  };
  Bytes bytes;
  for (std::size_t at = 0; at < words.size();) {
    std::uint8_t run = 0;
    for (; at < words.size() && run < UINT8_MAX && differenceAt(at) == 0; ++at) {
      ++run;
    }
    if (run > 0) {
      bytes.push_back(0);
      bytes.push_back(run);
      continue;
    }
    for (std::uint32_t rest = differenceAt(at++); rest != 0; rest >>= 7U) {
      bytes.push_back(static_cast<std::uint8_t>((rest & 0x7FU) | (rest > 0x7FU ? 0x80U : 0U)));
    }
  }
  return bytes;
}

std::optional<std::vector<std::uint32_t>> unpackWords(ByteView bytes, std::size_t wordsInRow) {
  std::vector<std::uint32_t> words;
  const auto add = [&](std::uint32_t difference) {
    words.push_back(
        difference ^
        (wordsInRow > 0 && words.size() >= wordsInRow ? words[words.size() - wordsInRow] : 0));
  };
  for (std::size_t at = 0; at < bytes.size();) {
    if (bytes[at] == 0 && at + 1 < bytes.size()) {
      for (int left = bytes[at + 1]; left > 0; --left) {
        add(0);
      }
      at += 2;
      continue;
    }
    std::uint32_t difference = 0;
    for (std::uint32_t shift = 0, byte = 0x80U; (byte & 0x80U) != 0; shift += 7) {
      if (at == bytes.size() || shift >= 32) {
        return std::nullopt;
      }
      byte = bytes[at++];
      difference |= (byte & 0x7FU) << shift;
    }
    add(difference);
  }
  return words;
}

}  // namespace throng
