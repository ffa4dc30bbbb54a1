#pragma once

#include "simcore/fields/field.h"

namespace throng {

/// May change a value in place. Returns false to have it taken out.
using Rewriter = std::function<bool(const Field&, Value&)>;

/// Calls `rewrite` on every declared value, however deep. What it takes out is removed from its
/// list or from `values`; an entry goes with any of its members.
void rewriteMembers(const Field& entry, Value::Map& values, const Rewriter& rewrite);

}  // namespace throng
