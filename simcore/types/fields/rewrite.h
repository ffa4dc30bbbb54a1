#pragma once

#include "simcore/types/fields/field.h"

namespace throng {

/// May change a value in place. Returns false to have it removed.
using Rewriter = std::function<bool(const Field&, Value&)>;

/// Calls `rewrite` on every declared value, at any depth. A value that it rejects is removed from
/// its list or from `values`. An entry is removed if any of its members is.
void rewriteMembers(const Field& entry, Value::Map& values, const Rewriter& rewrite);

/// Does the same to one value. Returns false if the value itself is rejected.
bool rewriteValue(const Field& field, Value& value, const Rewriter& rewrite);

}  // namespace throng
