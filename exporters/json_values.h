#pragma once

#include "model/io/json.h"
#include "simcore/base/axes.h"
#include "simcore/base/hash.h"

namespace throng::inline exporters {

// Helpers that the JSON exports share. Numbers are rounded to five decimal places.

Value jsonOf(float number);
Value jsonOf(Vec3 vector);
/// Returns the list x, y, z, w.
Value jsonOf(glm::quat rotation);

/// Returns a JSON file of `members`, with `format`, `version`, `axes` and `unitsPerMetre` added.
Bytes jsonFileOf(const char* format, const Axes& axes, Value::Map members);

}  // namespace throng::inline exporters
