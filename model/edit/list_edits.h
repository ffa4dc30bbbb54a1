#pragma once

#include "model/document/resolve.h"
#include "model/document/transaction.h"

namespace throng::inline model {

/// Calls `change` on a list property's items. A list that is left empty is unset.
template <class Change>
void changeList(Transaction& edit, const Id& id, const char* key, Change change) {
  Value::List items = effectiveValue(edit.level(), id, key).list();
  change(items);
  if (items.empty()) {
    edit.unset(id, key);
  } else {
    edit.set(id, key, std::move(items));
  }
}

/// Returns a test for the entries that have this text under `key`.
inline auto whose(const char* key, const std::string& text) {
  return [key, text](const Value& entry) {
    return (entry.find(key) != nullptr ? entry.find(key)->text() : std::string()) == text;
  };
}

/// Returns the members of the last entry that has this text under `key`, which is added if need be.
inline Value::Map& entryWith(Value::List& entries, const char* key, const std::string& text) {
  const auto found = std::find_if(entries.rbegin(), entries.rend(), whose(key, text));
  if (found != entries.rend()) {
    return found->editMap();
  }
  return entries.emplace_back(text.empty() ? Value::Map() : Value::Map{{key, text}}).editMap();
}

/// Calls `change` on the items of a list that is a member of an entry.
template <class Change>
void changeMember(Value::Map& entry, const char* key, Change change) {
  Value::List items = entry.contains(key) ? entry[key].list() : Value::List();
  change(items);
  if (items.empty()) {
    entry.erase(key);
  } else {
    entry[key] = std::move(items);
  }
}

}  // namespace throng::inline model
