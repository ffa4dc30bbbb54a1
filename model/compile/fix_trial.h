#pragma once

#include "model/compile/compiler.h"

namespace throng::inline model {

/// Applies the fix of one of a build's problems to a copy of its level, and builds that. Returns
/// whether the problem has gone, and no other has come.
bool isFixSound(Compiler& compiler, const Compilation& build, const Problem& problem,
                const Job& job);

}  // namespace throng::inline model
