#include "model/edit/transforms.h"

#include <algorithm>

#include "model/document/prefab_expansion.h"
#include "model/document/resolve.h"
#include "model/edit/attachments.h"
#include "model/edit/objects.h"
#include "model/edit/points.h"
#include "model/geometry/raycast.h"
#include "simcore/base/angles.h"

namespace throng::inline model {
namespace {

/// Rounds the numbers of a value to four decimal places at most, and clamps them to their range.
Value tidied(const Field& field, const Value& value) {
  if (value.isMap()) {
    Value::Map members = value.map();
    for (auto& [key, member] : members) {
      const Field* child = field.child(key);
      member = child != nullptr && holdsPoints(*child) ? tidied(*child, member) : member;
    }
    return members;
  }
  if (!value.isList()) {
    const double places = field.minimum > 0 && field.minimum < 0.001 ? 10000 : 1000;
    return std::clamp(std::round(value.number() * places) / places + 0.0, field.minimum,
                      field.maximum);
  }
  Value::List numbers = value.list();
  for (Value& number : numbers) {
    number = tidied(field.kind == FieldKind::List ? field.item() : field, number);
  }
  return numbers;
}

}  // namespace

bool isMovable(const Level& level, const Id& id) {
  return level.hasRole(id, role::placed) || level.hasRole(id, role::path);
}

bool standsOnFloor(const Level& level, const Id& id) {
  return isMovable(level, id) && !level.hasRole(id, role::geometry) &&
         !level.hasRole(id, role::volume);
}

Bounds footingOf(const Level& level, const Ids& ids) {
  Bounds bounds;
  for (const Id& id : ids) {
    if (isMovable(level, id)) {
      bounds.include(positionOf(level, id) -
                     Vec3(0, effectiveValue(level, id, "size").vector().y / 2, 0));
    }
  }
  return bounds;
}

Transformer::Transformer(Transaction& edit, const Ids& ids,
                         std::vector<GeometryInstance> geometryInstances)
    : edit_(edit), start_(edit.original()), floors_(std::move(geometryInstances)) {
  const auto isFree = [&](const Id& id) {
    return isMovable(start_, id) && !start_.object(id)->own("isLocked").flag();
  };
  std::ranges::copy_if(ids, std::back_inserter(ids_), isFree);
  std::ranges::copy_if(withFollowers(start_, ids_), std::back_inserter(withFollowers_), isFree);
  std::set<Id> moved(withFollowers_.begin(), withFollowers_.end());
  std::erase_if(ids_, [&](const Id& id) { return !moved.contains(id); });
  for (const Id& id : withFollowers_) {
    const Ids members = membersOf(start_, id);
    moved.insert(members.begin(), members.end());
  }
  sticks_ = std::erase_if(floors_, [&](const GeometryInstance& instance) {
              return moved.contains(instance.id);
            }) == 0;
}

void Transformer::move(Vec3 shift) {
  for (const Id& id : withFollowers_) {
    place(id, [&](Vec3 point) { return point + shift; });
  }
}

void Transformer::moveAlone(Vec3 shift) {
  for (const Id& id : ids_) {
    place(id, [&](Vec3 point) { return point + shift; });
  }
}

void Transformer::turn(Vec3 centre, int axis, float degrees, const glm::mat3& axes) {
  const glm::mat4 turn(axes * glm::mat3(rotationAbout(axis, degrees)) * glm::transpose(axes));
  const bool isUpright = axes[axis].y > 0.99999F;
  for (const Id& id : withFollowers_) {
    place(id, [&](Vec3 point) { return centre + transformPoint(turn, point - centre); });
    Vec3 rotation = effectiveValue(start_, id, "rotation").vector();
    if (isUpright) {
      rotation.y = wrapDegrees(rotation.y + degrees);
    } else if (degrees != 0) {
      rotation = rotationOf(turn * transformOf(Vec3(0), rotation));
    }
    assign(id, "rotation", Value(rotation));
    if (start_.hasRole(id, role::route) && isUpright) {
      Value stops = effectiveValue(start_, id, "stops");
      for (Value& stop : stops.editList()) {
        Value& facing = stop.editMap()["facing"];
        facing = std::round(wrapDegrees(static_cast<float>(facing.number()) + degrees));
      }
      assign(id, "stops", stops);
    }
  }
}

void Transformer::scale(Vec3 centre, const glm::mat3& axes, Vec3 factors) {
  const auto stretched = [&](Vec3 offset) { return axes * (offset * axes * factors); };
  const double evenly = factors.x != 1 ? factors.x : factors.z;
  for (const Id& id : ids_) {
    place(id, [&](Vec3 point) { return centre + stretched(point - centre); });
    const glm::mat3 own(transformOf(Vec3(0), effectiveValue(start_, id, "rotation").vector()));
    const Vec3 growth(glm::length(stretched(own[0])), glm::length(stretched(own[1])),
                      glm::length(stretched(own[2])));
    assign(id, "size", Value(effectiveValue(start_, id, "size").vector() * growth));
    if (Value outline = effectiveValue(start_, id, "points");
        isOutline(start_.object(id)->field("points"))) {
      for (Value& corner : outline.editList()) {
        corner = Value::List{corner.list().front().number() * growth.x,
                             corner.list().back().number() * growth.z};
      }
      assign(id, "points", outline);
    }
    if (ids_.size() == 1 || factors == Vec3(factors.x)) {
      for (const char* key : {"radius", "scale"}) {
        assign(id, key, effectiveValue(start_, id, key).number() * evenly);
      }
    }
  }
}

void Transformer::resize(const std::string& key, const Value& value) {
  for (const Id& id : ids_) {
    assign(id, key, value);
  }
}

void Transformer::place(const Id& id, const std::function<Vec3(Vec3)>& moved) {
  constexpr float reach = 1.5F;
  const auto move = [&](Vec3 before) {
    Vec3 point = moved(before);
    if (sticks_ && standsOnFloor(start_, id)) {
      const auto hit = castRay(floors_, {point + Vec3(0, reach, 0), {0, -1, 0}}, Parts::Solid);
      point = hit && hit->distance < 2 * reach ? hit->position : point;
    }
    return Value(point);
  };
  for (auto& [key, value] : movedPoints(start_, id, move)) {
    assign(id, key, std::move(value));
  }
}

void Transformer::assign(const Id& id, const std::string& key, Value value) {
  const RecordPtr record = start_.object(id);
  const Field* field = record->field(key);
  if (field == nullptr) {
    return;
  }
  value = tidied(*field, value);
  if (value == field->defaultValue && !record->values.contains(key)) {
    edit_.unset(id, key);
  } else {
    edit_.set(id, key, std::move(value));
  }
}

}  // namespace throng::inline model
