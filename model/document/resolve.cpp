#include "model/document/resolve.h"

#include <set>

#include "model/document/editor_types.h"
#include "simcore/types/fields/check.h"
#include "simcore/types/objects/area.h"
#include "simcore/types/objects/interaction_destination.h"

namespace throng::inline model {
namespace {

const Value* ownValue(const Record& record, const Field& field) {
  const auto found = record.values.find(field.key);
  return found != record.values.end() && fits(field, found->second) ? &found->second : nullptr;
}

/// Follows the reference `key` from object to object. `first` itself is not in the result.
Ids followChain(const Level& level, const Id& first, std::string_view key) {
  Ids chain;
  std::set<Id> seen = {first};
  for (RecordPtr record = level.object(first); record; record = level.object(chain.back())) {
    const Field* field = record->field(key);
    const Value* next = field != nullptr ? ownValue(*record, *field) : nullptr;
    if (next == nullptr || !level.hasRole(next->text(), field->target) ||
        !seen.insert(next->text()).second) {
      break;
    }
    chain.push_back(next->text());
  }
  return chain;
}

const Value* assignedValue(const Level& level, const Record& record, const Ids& ancestors,
                           const Field& field) {
  const Value* value = ownValue(record, field);
  if (ancestors.empty() || field.key == "name" || field.key == "parent" ||
      field.group == editorGroup) {
    return value;
  }
  for (auto parent = ancestors.begin(); value == nullptr && parent != ancestors.end(); ++parent) {
    value = ownValue(*level.object(*parent), field);
  }
  return value;
}

}  // namespace

Ids ancestorsOf(const Level& level, const Id& id) {
  const RecordPtr record = level.object(id);
  return record && record->values.contains("parent") ? followChain(level, id, "parent") : Ids();
}

Id inheritedFrom(const Level& level, const Id& id, const Field& field) {
  const Ids ancestors = ancestorsOf(level, id);
  const Value* value = assignedValue(level, *level.record(id), ancestors, field);
  const auto giver = std::ranges::find_if(ancestors, [&](const Id& ancestor) {
    return value != nullptr && ownValue(*level.object(ancestor), field) == value;
  });
  return giver != ancestors.end() ? *giver : Id();
}

Value effectiveValue(const Level& level, const Id& id, std::string_view key) {
  const RecordPtr record = level.record(id);
  const Field* field = record ? record->field(key) : nullptr;
  if (field == nullptr) {
    return {};
  }
  const Value* value = assignedValue(level, *record, ancestorsOf(level, id), *field);
  return value != nullptr ? *value : field->defaultValue;
}

Value::Map assignedValues(const Level& level, const Id& id) {
  const RecordPtr record = level.record(id);
  const Ids ancestors = ancestorsOf(level, id);
  Value::Map values;
  for (const Field& field : record->type->fields->children) {
    if (const Value* value = assignedValue(level, *record, ancestors, field)) {
      values.emplace(field.key, *value);
    }
  }
  return values;
}

Destination resolveDestination(const Level& level, const Id& id) {
  if (level.object(id)->typeName == InteractionDestination::typeName) {
    return resolve<InteractionDestination>(level, id);
  }
  if (level.object(id)->typeName == Area::typeName) {
    return resolve<Area>(level, id);
  }
  return resolve<Destination>(level, id);
}

std::vector<Vec3> pointsOf(const Level& level, const Id& id) {
  const Value points = effectiveValue(level, id, "points");
  std::vector<Vec3> line(points.list().size());
  std::ranges::transform(points.list(), line.begin(), &Value::vector);
  return line;
}

Vec3 positionOf(const Level& level, const Id& id) {
  const Value position = effectiveValue(level, id, "position");
  if (!position.isNull()) {
    return position.vector();
  }
  const Ids route = targetsOf(level, id, "route");
  const std::vector<Vec3> line = pointsOf(level, route.empty() ? id : route.front());
  if (line.empty()) {
    return Vec3(0);
  }
  // The editor has handles at the points and halfway between them, which this keeps clear of.
  return route.empty() ? glm::mix(line[line.size() / 2],
                                  line[std::max<std::size_t>(line.size() / 2, 1) - 1], 0.3F)
                       : line.front();
}

int capacityOf(const Level& level, const Id& destination) {
  const std::size_t slots = effectiveValue(level, destination, "slots").list().size();
  return slots > 0 ? static_cast<int>(slots)
                   : static_cast<int>(effectiveValue(level, destination, "capacity").number());
}

Ids targetsOf(const Level& level, const Id& id, std::string_view key) {
  const Value value = effectiveValue(level, id, key);
  if (value.isNull()) {
    return {};
  }
  const Field& field = *level.record(id)->field(key);
  const std::string& role = value.isList() ? field.item().target : field.target;
  Ids targets;
  for (const Value& item : value.isList() ? value.list() : Value::List{value}) {
    if (level.hasRole(item.text(), role)) {
      targets.push_back(item.text());
    }
  }
  return targets;
}

Ids queueOf(const Level& level, const Id& destination) {
  Ids queue = targetsOf(level, destination, "queueHead");
  if (!queue.empty()) {
    const Ids rest = followChain(level, queue.front(), "nextQueuePosition");
    queue.insert(queue.end(), rest.begin(), rest.end());
  }
  return queue;
}

}  // namespace throng::inline model
