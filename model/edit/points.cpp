#include "model/edit/points.h"

#include "model/document/resolve.h"
#include "simcore/types/fields/rewrite.h"

namespace throng::inline model {

Value::Map movedPoints(const Level& level, const Id& id, const std::function<Value(Vec3)>& move) {
  const ObjectType* type = level.object(id)->type;
  Value::Map values;
  if (type == nullptr) {
    return values;
  }
  for (const Field& field : type->fields->children) {
    if (holdsPoints(field)) {
      values[field.key] = effectiveValue(level, id, field.key);
    }
  }
  rewriteMembers(*type->fields, values, [&](const Field& field, Value& value) {
    if (field.kind == FieldKind::Point) {
      value = move(value.vector());
    }
    return true;
  });
  return values;
}

}  // namespace throng::inline model
