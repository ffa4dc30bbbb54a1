#pragma once

#include "simcore/base/random.h"
#include "tests/support/test_level.h"

namespace throng::test {

/// Makes one of the edits that a patch might make to a `randomLevel`, and says what it was.
std::string editAtRandom(TestLevel& scene, Random& random);

}  // namespace throng::test
