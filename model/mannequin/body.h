#pragma once

#include "model/mannequin/loft.h"

namespace throng::inline model {

/// How one body differs from the plain figure. The first five multiply its measures.
struct BodyShape {
  float chest = 1;
  float waist = 1;
  float hips = 1;
  float limbs = 1;
  float jaw = 1;
  float bust = 0;  ///< Metres, as is the next.
  float belly = 0;
};

void addBody(Loft& loft, const BodyShape& shape);
/// Adds the neck, the head, the face and every style of hair.
void addHead(Loft& loft, const BodyShape& shape);

/// Returns a transform that mirrors what is made for the left, if `side` is the right.
glm::mat4 sideOf(int side);

}  // namespace throng::inline model
