#pragma once

#include "simcore/types/fields/value.h"

namespace throng::inline model {

/// Returns the level file's JSON Schema (draft 2020-12), made from the field tables.
Value levelSchema();

}  // namespace throng::inline model
