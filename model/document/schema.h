#pragma once

#include "simcore/fields/value.h"

namespace throng {

/// The level file's JSON Schema (draft 2020-12), made from the field tables.
Value levelSchema();

}  // namespace throng
