#pragma once

#include "model/io/json.h"
#include "simcore/base/axes.h"
#include "simcore/base/hash.h"

namespace throng {

// What the JSON exports share. Numbers are rounded to five places.

Value jsonOf(float number);
Value jsonOf(Vec3 vector);
/// As x, y, z, w.
Value jsonOf(glm::quat rotation);

/// A file's content, from all its members but `format`, `version` and `axes`.
Bytes jsonFileOf(const char* format, const Axes& axes, Value::Map members);

}  // namespace throng
