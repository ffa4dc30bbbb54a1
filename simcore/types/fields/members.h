#pragma once

#include <string>

#include "simcore/types/fields/field.h"

// Types that a described struct's members can have, beside bool, int, float, Vec2, Vec3,
// std::string, enums, other described structs and vectors of any of these.

namespace throng {

/// A reference to another object.
struct Reference {
  std::string id;         ///< Empty for none.
  Index index = noIndex;  ///< Indexes the objects with the field's role. Set only in a loaded pack.
};

struct Interval {
  float low = 0;
  float high = 0;
};

}  // namespace throng
