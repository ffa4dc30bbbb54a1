#include "model/edit/setup_builder.h"

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "simcore/base/angles.h"
#include "simcore/types/objects/anim_mask.h"
#include "simcore/types/objects/link.h"

namespace throng::inline model {

Vec3 SetupBuilder::inLevel(Vec3 own) const {
  const Vec2 ahead = directionOfYaw(yaw_);
  return spot_ + atHeight(ahead * own.z - perpendicular(ahead) * own.x, own.y);
}

Id SetupBuilder::add(std::string_view typeName, const char* name, Vec3 position, Value::Map values,
                     float yaw) {
  values["name"] = name;
  values["position"] = positionValue(inLevel(position));
  if (const float turn = wrapDegrees(yaw_ + yaw); turn != 0) {
    values["rotation"] = Value(Vec3(0, turn, 0));
  }
  return ids.emplace_back(createObject(edit_, typeName, std::move(values)));
}

Id SetupBuilder::block(const char* name, Vec3 base, Vec3 size, const char* color, Value::Map values,
                       float yaw) {
  values["size"] = positionValue(size);
  values["color"] = color;
  return add(Block::typeName, name, base + Vec3(0, size.y / 2, 0), std::move(values), yaw);
}

Id SetupBuilder::link(const char* name, Vec3 from, Vec3 to, Value::Map values) {
  values["end"] = positionValue(inLevel(to));
  return add(Link::typeName, name, from, std::move(values));
}

Id findOrCreate(Transaction& edit, std::string_view role, std::string_view typeName,
                const char* name, Value::Map values) {
  const Ids ids = edit.level().withRole(role);
  const auto found =
      std::ranges::find(ids, name, [&](const Id& id) { return edit.level().nameOf(id); });
  values["name"] = name;
  return found != ids.end() ? *found : createObject(edit, typeName, std::move(values));
}

Id headAndArms(Transaction& edit) {
  const Value::List parts = {"head", "leftArm", "rightArm", "leftHand", "rightHand"};
  return findOrCreate(edit, role::mask, AnimMask::typeName, "Head and arms",
                      {{"bodyParts", parts}});
}

}  // namespace throng::inline model
