#include "simcore/base/prism.h"

#include "simcore/base/angles.h"
#include "simcore/base/rays.h"

namespace throng {

Prism::Prism(Vec3 centre, Vec3 rotation, Vec3 size, Outline outline, float margin)
    : centre_(centre),
      toLocal_(glm::transpose(glm::mat3(transformOf(centre, rotation)))),
      outline_(outline.size() >= 3 ? std::move(outline) : Outline()),
      margin_(margin) {
  for (const Vec2 corner :
       outline_.empty() ? Outline{flat(size) / 2.0F, flat(size) / -2.0F} : outline_) {
    local_.include(atHeight(corner + margin, size.y / 2));
    local_.include(atHeight(corner - margin, size.y / -2));
  }
  bounds_ = local_.transformed(transformOf(centre, rotation));
}

std::uint64_t Prism::hash() const {
  return Hasher().add(centre_).add(toLocal_).add(outline_).add(margin_).add(local_).value();
}

bool Prism::holdsPersonAt(Vec3 feet) const {
  const Vec3 ankles = feet + Vec3(0, 0.05F, 0);
  const Vec3 toChest(0, 1.15F, 0);
  if (!bounds_.overlaps({ankles, ankles + toChest})) {
    return false;
  }
  const Vec3 own = toLocal_ * (ankles - centre_);
  return distanceToBounds(local_, own, toLocal_ * toChest) <= 1 &&
         (outline_.empty() || encloses(outline_, flat(own)) ||
          (margin_ > 0 && distanceToSides(outline_, flat(own)) <= margin_));
}

}  // namespace throng
