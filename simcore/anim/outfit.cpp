#include "simcore/anim/outfit.h"

namespace throng {

Vec3 colorOf(const Outfit& outfit, Tint tint) {
  switch (tint) {
    case Tint::None:
      return hasFeatures(outfit, Tinted) ? outfit.top : Vec3(1);
    case Tint::Top:
      return outfit.top;
    case Tint::Bottom:
      return outfit.bottom;
    case Tint::Skin:
      return outfit.skin;
    case Tint::Hair:
      return outfit.hair;
    case Tint::Forearm:
      return hasFeatures(outfit, LongSleeves) ? outfit.top : outfit.skin;
    case Tint::Shin:
      return hasFeatures(outfit, BareShins) ? outfit.skin : outfit.bottom;
    case Tint::Shoe:
      return Vec3(hasFeatures(outfit, PaleShoes) ? 0.82F : 0.15F);
  }
  return Vec3(1);
}

}  // namespace throng
