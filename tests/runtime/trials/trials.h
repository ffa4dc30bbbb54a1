#pragma once

#include <throng.h>

#include "simcore/base/hash.h"

namespace throng::test {

/// Ends the program when the condition is false.
void expect(bool condition, const char* what);

/// Damages the pack so many times, repairs its checksums, and uses all of whatever loads.
void tryDamagedPacks(const Bytes& pack, int trials, std::uint64_t seed);
/// Gives every function stale handles and null pointers.
void tryMisuse(const Bytes& bytes);

}  // namespace throng::test
