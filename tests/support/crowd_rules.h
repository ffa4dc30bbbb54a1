#pragma once

#include "tests/support/run.h"

namespace throng::test {

/// What is wrong with the crowd of a random level as it is now, or no text.
std::string findBrokenRule(const Run& run);

}  // namespace throng::test
