#include "model/document/merge.h"

#include <algorithm>
#include <optional>
#include <set>

#include "simcore/base/text.h"

namespace throng {
namespace {

/// Whether two lists can be joined item by item. A position is a list too, and an entry that both
/// have changed would be there twice.
bool canJoin(const Value& base, const Value& ours, const Value& theirs) {
  const auto suits = [&](const Value& side) {
    const bool hasOnlyGrown =
        std::ranges::mismatch(base.list(), side.list()).in1 == base.list().end();
    return (side.isList() || side.isNull()) &&
           std::ranges::all_of(side.list(), [&](const Value& item) {
             return item.isText() || (item.isMap() && hasOnlyGrown);
           });
  };
  return (ours.isList() || theirs.isList()) && suits(ours) && suits(theirs);
}

Value join(const Value& base, const Value& ours, const Value& theirs) {
  const auto isIn = [](const Value& list, const Value& item) {
    return std::ranges::count(list.list(), item) > 0;
  };
  Value::List items = ours.list();
  std::erase_if(items, [&](const Value& item) { return isIn(base, item) && !isIn(theirs, item); });
  std::ranges::copy_if(theirs.list(), std::back_inserter(items),
                       [&](const Value& item) { return !isIn(base, item) && !isIn(ours, item); });
  return items;
}

/// Null stands for a value that is not set. Nothing for a conflict.
std::optional<Value> mergeValues(const Value& base, const Value& ours, const Value& theirs) {
  if (ours == theirs || theirs == base) {
    return ours;
  }
  if (ours == base) {
    return theirs;
  }
  return canJoin(base, ours, theirs) ? std::optional(join(base, ours, theirs)) : std::nullopt;
}

Value::Map mergeMaps(Value::Map base, Value::Map ours, Value::Map theirs, const std::string& owner,
                     Merger& merger) {
  Value::Map keys = ours;
  keys.insert(theirs.begin(), theirs.end());
  Value::Map merged;
  for (const auto& [key, unused] : keys) {
    const auto value = mergeValues(base[key], ours[key], theirs[key]);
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
                       const std::string& name, Merger& merger) {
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
  merged->values =
      mergeMaps(base ? base->values : Value::Map(), ours->values, theirs->values, name, merger);
  return merged;
}

}  // namespace

Merger mergeLevels(const Level& base, const Level& ours, const Level& theirs) {
  Merger merger{{.folder = ours.folder}};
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
  merger.level.unknownKeys =
      mergeMaps(base.unknownKeys, ours.unknownKeys, theirs.unknownKeys, "the file", merger);
  return merger;
}

}  // namespace throng
