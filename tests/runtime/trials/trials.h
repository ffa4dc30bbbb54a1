#pragma once

#include <throng.h>

#include "simcore/base/hash.h"
#include "simcore/base/random.h"

namespace throng::test {

/// Ends the program when the condition is false.
void expect(bool condition, const char* what);

/// Steps a world, and reads all that a game would.
void useWorld(ThrongPack pack, ThrongWorld world);
/// The same, with a pack's meshes too. False when the pack is refused.
bool usePack(ByteView bytes);

/// One change, of the kinds that readers trip on. There must be four bytes at least.
void damage(Bytes& bytes, Random& random);

/// Damages the pack so many times, repairs its checksums, and uses all of whatever loads.
void tryDamagedPacks(const Bytes& pack, int trials, std::uint64_t seed);
/// Plays any pack for so many ticks, with random commands, queries and changes, and odd numbers
/// among them.
void tryRandomCalls(const Bytes& bytes, int ticks, std::uint64_t seed);
/// Gives every function stale handles and null pointers.
void tryMisuse(const Bytes& bytes);

}  // namespace throng::test
