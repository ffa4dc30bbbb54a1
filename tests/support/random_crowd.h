#pragma once

#include "simcore/base/random.h"
#include "tests/support/run.h"

namespace throng::test {

/// A network on the plaza with doors, in which every kind of rule, behaviour and node is at work.
/// The same key gives the same level.
TestLevel randomLevel(std::uint64_t key);

/// Now and then kills or hurts someone, raises a panic or a stimulus, or switches a gate, a
/// destination or a queue point.
void meddle(Run& run, Random& random);

}  // namespace throng::test
