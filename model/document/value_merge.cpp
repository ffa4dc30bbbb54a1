#include "model/document/value_merge.h"

#include <algorithm>
#include <set>

#include "model/document/editor_types.h"
#include "model/document/level_types.h"
#include "model/io/json.h"

namespace throng::inline model {
namespace {

using Keys = std::vector<std::string>;

/// A list whose items each have a key, by which they are found in another version of it.
struct KeyedList {
  Keys order;
  Value::Map items;

  bool has(const std::string& key) const { return items.contains(key); }
  Value at(const std::string& key) const { return has(key) ? items.at(key) : Value(); }
};

/// Returns the member that identifies an entry, or null when it has none or leaves it blank.
const Value* identityOf(const Field& item, const Value& entry) {
  const auto member = std::ranges::find_if(item.children, &Field::isIdentity);
  const Value* identity = member != item.children.end() ? entry.find(member->key) : nullptr;
  return identity != nullptr && *identity != Value("") ? identity : nullptr;
}

/// Keys an item by its identity where no version repeats that, and otherwise by all of its value.
Versions<KeyedList> keyItems(const Field& item, const Versions<Value>& lists) {
  std::set<std::string> repeated;
  for (const Value* list : {&lists.base, &lists.ours, &lists.theirs}) {
    std::set<std::string> seen;
    for (const Value& entry : list->list()) {
      if (const Value* identity = identityOf(item, entry);
          identity != nullptr && !seen.insert(toJson(*identity)).second) {
        repeated.insert(toJson(*identity));
      }
    }
  }
  const auto keyed = [&](const Value& list) {
    KeyedList result;
    std::map<std::string, int> counts;
    for (const Value& entry : list.list()) {
      const Value* identity = identityOf(item, entry);
      const bool isNamed = identity != nullptr && !repeated.contains(toJson(*identity));
      const std::string text = toJson(isNamed ? *identity : entry);
      result.items[result.order.emplace_back(text + std::to_string(++counts[text]))] = entry;
    }
    return result;
  };
  return {keyed(lists.base), keyed(lists.ours), keyed(lists.theirs)};
}

Keys keysAlsoIn(Keys keys, const KeyedList& other) {
  std::erase_if(keys, [&](const std::string& key) { return !other.has(key); });
  return keys;
}

/// Whether an item that both sides took out has been put back as something else by one of them, in
/// a way that the other cannot have meant. An edit of an item's key looks like this.
bool isReplacedTwice(const Field& item, const Versions<KeyedList>& lists) {
  const auto hasOwn = [](const KeyedList& list, const KeyedList& a, const KeyedList& b) {
    return std::ranges::any_of(list.order,
                               [&](const std::string& key) { return !a.has(key) && !b.has(key); });
  };
  const int sidesThatAdd = int{hasOwn(lists.ours, lists.base, lists.theirs)} +
                           int{hasOwn(lists.theirs, lists.base, lists.ours)};
  return hasOwn(lists.base, lists.ours, lists.theirs) &&
         sidesThatAdd >= (item.kind == FieldKind::Entry ? 1 : 2);
}

/// The order of a merged list's keys.
struct MergedOrder {
  Keys keys;
  bool isGuessed = false;
};

/// Orders the keys that both sides have. The side that has moved them decides.
MergedOrder orderSharedKeys(const Versions<KeyedList>& lists) {
  const Keys ours = keysAlsoIn(lists.ours.order, lists.theirs);
  const Keys theirs = keysAlsoIn(lists.theirs.order, lists.ours);
  const Keys base = keysAlsoIn(keysAlsoIn(lists.base.order, lists.ours), lists.theirs);
  const bool haveWeMoved = keysAlsoIn(ours, lists.base) != base;
  if (haveWeMoved != (keysAlsoIn(theirs, lists.base) != base)) {
    return {haveWeMoved ? ours : theirs};
  }
  return {std::min(ours, theirs), ours != theirs};
}

/// Returns the keys that only `side` has, under the shared key that they follow.
std::map<std::string, Keys> ownRunsOf(const KeyedList& side, const KeyedList& other,
                                      const Value::Map& kept) {
  std::map<std::string, Keys> runs;
  std::string anchor;
  for (const std::string& key : side.order) {
    if (other.has(key)) {
      anchor = key;
    } else if (kept.contains(key)) {
      runs[anchor].push_back(key);
    }
  }
  return runs;
}

MergedOrder orderKeys(const Versions<KeyedList>& lists, const Value::Map& kept) {
  const MergedOrder shared = orderSharedKeys(lists);
  auto ourRuns = ownRunsOf(lists.ours, lists.theirs, kept);
  auto theirRuns = ownRunsOf(lists.theirs, lists.ours, kept);
  MergedOrder order{.isGuessed = shared.isGuessed};
  const auto addRunsAfter = [&](const std::string& anchor) {
    const auto& [first, second] = std::minmax(ourRuns[anchor], theirRuns[anchor]);
    order.isGuessed |= !first.empty();
    order.keys.insert(order.keys.end(), first.begin(), first.end());
    order.keys.insert(order.keys.end(), second.begin(), second.end());
  };
  addRunsAfter({});
  for (const std::string& key : shared.keys) {
    order.keys.push_back(key);
    addRunsAfter(key);
  }
  return order;
}

/// Whether the list is a curve, a polyline or an outline, whose items mean nothing alone.
bool isWhole(const Field& list) {
  return list.listKind == ListKind::Whole || list.item().kind == FieldKind::Point ||
         list.item().kind == FieldKind::Corner;
}

MergedValue mergeList(const Field& field, const Versions<Value>& versions) {
  const Versions<KeyedList> lists = keyItems(field.item(), versions);
  if (isWhole(field) || isReplacedTwice(field.item(), lists)) {
    return {versions.ours, MergeOutcome::Clash};
  }
  Value::Map keys = lists.ours.items;
  keys.insert(lists.theirs.items.begin(), lists.theirs.items.end());
  Value::Map kept;
  MergedValue merged{Value::List()};
  for (const auto& [key, unused] : keys) {
    MergedValue item =
        mergeValue(&field.item(), {lists.base.at(key), lists.ours.at(key), lists.theirs.at(key)});
    merged.outcome = std::max(merged.outcome, item.outcome);
    if (!item.value.isNull()) {
      kept[key] = std::move(item.value);
    }
  }
  const MergedOrder order = orderKeys(lists, kept);
  for (const std::string& key : order.keys) {
    merged.value.editList().push_back(kept[key]);
  }
  if (order.isGuessed && field.listKind == ListKind::Ordered) {
    merged.outcome = std::max(merged.outcome, MergeOutcome::OrderUnknown);
  }
  const bool isEmptiedByNeither =
      kept.empty() && !lists.ours.order.empty() && !lists.theirs.order.empty();
  const bool meetsFallback =
      field.hasFallback &&
      (lists.base.order.empty() || lists.ours.order.empty() || lists.theirs.order.empty());
  return isEmptiedByNeither || meetsFallback ? MergedValue{versions.ours, MergeOutcome::Clash}
                                             : merged;
}

MergedValue mergeEntry(const Field& field, const Versions<Value>& versions) {
  Value::Map keys = versions.ours.map();
  keys.insert(versions.theirs.map().begin(), versions.theirs.map().end());
  MergedValue merged{Value::Map()};
  for (const auto& member : keys) {
    const std::string& key = member.first;
    const auto in = [&](const Value& entry) {
      return entry.find(key) != nullptr ? *entry.find(key) : Value();
    };
    const Field* child = holdsOverrides(field) ? &fieldsOfAnyType() : field.child(key);
    MergedValue result =
        mergeValue(child, {in(versions.base), in(versions.ours), in(versions.theirs)});
    merged.outcome = std::max(merged.outcome, result.outcome);
    if (!result.value.isNull()) {
      merged.value.editMap()[key] = std::move(result.value);
    }
  }
  return merged;
}

}  // namespace

MergedValue mergeValue(const Field* field, const Versions<Value>& versions) {
  const auto& [base, ours, theirs] = versions;
  if (ours == theirs || theirs == base) {
    return {ours};
  }
  if (ours == base) {
    return {theirs};
  }
  if (field != nullptr && field->kind == FieldKind::List) {
    const auto orDefault = [&](const Value& list) {
      return list.isNull() ? field->defaultValue : list;
    };
    const Versions<Value> lists{orDefault(base), orDefault(ours), orDefault(theirs)};
    if (lists.ours.isList() && lists.theirs.isList()) {
      return mergeList(*field, lists);
    }
  }
  if (field != nullptr && field->kind == FieldKind::Entry && ours.isMap() && theirs.isMap()) {
    return mergeEntry(*field, versions);
  }
  return {ours, MergeOutcome::Clash};
}

}  // namespace throng::inline model
