#pragma once

#include <optional>

#include "simcore/base/hash.h"

namespace throng {

// Most of a column's words are the same as in the row before, or differ only in their low bits. So
// each is stored as its exclusive or with that word, in as few bytes as that needs.

Bytes packWords(std::span<const std::uint32_t> words, std::size_t wordsInRow);
/// Returns nothing for bytes that `packWords` could not have made.
std::optional<std::vector<std::uint32_t>> unpackWords(ByteView bytes, std::size_t wordsInRow);

}  // namespace throng
