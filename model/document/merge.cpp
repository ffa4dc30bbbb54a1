#include "model/document/merge.h"

#include <algorithm>
#include <optional>
#include <set>

#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

/// Merges lists of references as sets, in which each side may add and remove items.
Value joinSets(const Value::List& base, Value::List ours, const Value::List& theirs) {
  const auto isIn = [](const Value::List& list, const Value& item) {
    return std::ranges::count(list, item) > 0;
  };
  std::erase_if(ours, [&](const Value& item) { return isIn(base, item) && !isIn(theirs, item); });
  for (const Value& item : theirs) {
    if (!isIn(base, item) && !isIn(ours, item)) {
      ours.push_back(item);
    }
  }
  return ours;
}

/// Merges lists. Unless they hold references the order may matter, so both sides may only append.
std::optional<Value> joinLists(const Field& field, const Value::List& base, Value::List ours,
                               const Value::List& theirs) {
  if (field.item().kind == FieldKind::Reference) {
    return joinSets(base, std::move(ours), theirs);
  }
  const auto [baseEnd, theirTail] = std::ranges::mismatch(base, theirs);
  if (baseEnd != base.end() || std::ranges::mismatch(base, ours).in1 != base.end()) {
    return std::nullopt;
  }
  ours.insert(ours.end(), theirTail, theirs.end());
  return ours;
}

/// Returns the merged value, or nothing for a conflict. A null value is unset, and a null `field`
/// is unknown.
std::optional<Value> mergeValues(const Field* field, const Value& base, const Value& ours,
                                 const Value& theirs) {
  if (ours == theirs || theirs == base) {
    return ours;
  }
  if (ours == base) {
    return theirs;
  }
  if (field == nullptr || field->kind != FieldKind::List) {
    return std::nullopt;
  }
  const auto itemsOf = [&](const Value& value) {
    return (value.isNull() ? field->defaultValue : value).list();
  };
  return joinLists(*field, itemsOf(base), itemsOf(ours), itemsOf(theirs));
}

/// `type` may be null.
Value::Map mergeMaps(const ObjectType* type, Value::Map base, Value::Map ours, Value::Map theirs,
                     const std::string& owner, MergeResult& merger) {
  Value::Map keys = ours;
  keys.insert(theirs.begin(), theirs.end());
  Value::Map merged;
  for (const auto& [key, unused] : keys) {
    const auto value = mergeValues(type != nullptr ? type->fields->child(key) : nullptr, base[key],
                                   ours[key], theirs[key]);
    if (!value) {
      merger.conflicts.emplace_back("Both changed ").append(key).append(" of " + owner + ".");
    }
    if (const Value kept = value.value_or(ours[key]); !kept.isNull()) {
      merged[key] = kept;
    }
  }
  return merged;
}

bool areAlike(const RecordPtr& a, const RecordPtr& b) {
  return a && b ? *a == *b : a == b;
}

RecordPtr mergeRecords(const RecordPtr& base, const RecordPtr& ours, const RecordPtr& theirs,
                       const std::string& name, MergeResult& merger) {
  if (areAlike(ours, theirs) || areAlike(theirs, base)) {
    return ours;
  }
  if (areAlike(ours, base)) {
    return theirs;
  }
  if (!ours || !theirs || ours->typeName != theirs->typeName) {
    merger.conflicts.push_back("One changed " + name + ", and the other removed or replaced it.");
    return ours ? ours : theirs;
  }
  auto merged = std::make_shared<Record>(*ours);
  merged->values = mergeMaps(ours->type, base ? base->values : Value::Map(), ours->values,
                             theirs->values, name, merger);
  return merged;
}

}  // namespace

MergeResult mergeLevels(const Level& base, const Level& ours, const Level& theirs) {
  MergeResult merger{{.folder = ours.folder}};
  std::set<Id> ids = {settingsId};
  for (const Level* side : {&ours, &theirs}) {
    for (const auto& [id, record] : side->objects) {
      ids.insert(id);
    }
  }
  for (const Id& id : ids) {
    const std::string name =
        id == settingsId ? "the settings" : inQuotes((ours.object(id) ? ours : theirs).nameOf(id));
    merger.level.put(
        id, mergeRecords(base.record(id), ours.record(id), theirs.record(id), name, merger));
  }
  merger.level.unknownKeys = mergeMaps(nullptr, base.unknownKeys, ours.unknownKeys,
                                       theirs.unknownKeys, "the file", merger);
  return merger;
}

}  // namespace throng::inline model
