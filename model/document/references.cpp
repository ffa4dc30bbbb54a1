#include "model/document/references.h"

#include <algorithm>
#include <set>

namespace throng::inline model {
namespace {

void collect(const Field& field, const Value& value, Ids& ids) {
  if (field.kind == FieldKind::Reference && !value.text().empty()) {
    ids.push_back(value.text());
  } else if (field.kind == FieldKind::List) {
    for (const Value& item : value.list()) {
      collect(field.item(), item, ids);
    }
  } else if (field.kind == FieldKind::Entry) {
    for (const auto& [key, member] : value.map()) {
      if (const Field* child = field.child(key)) {
        collect(*child, member, ids);
      }
    }
  }
}

}  // namespace

Ids referencesOf(const Record& record) {
  Ids ids;
  for (const auto& [key, value] : record.values) {
    if (const Field* field = record.field(key)) {
      collect(*field, value, ids);
    }
  }
  return ids;
}

std::set<Id> referencedIn(const Level& level) {
  std::set<Id> referenced;
  for (const auto& [id, record] : level.objects) {
    const Ids ids = referencesOf(*record);
    referenced.insert(ids.begin(), ids.end());
  }
  return referenced;
}

Ids usersOf(const Level& level, const Id& id) {
  Ids users;
  for (const auto& [user, record] : level.objects) {
    if (std::ranges::count(referencesOf(*record), id) > 0) {
      users.push_back(user);
    }
  }
  return users;
}

Ids withDependencies(const Level& level, Ids ids) {
  std::set<Id> seen(ids.begin(), ids.end());
  for (std::size_t index = 0; index < ids.size(); ++index) {
    for (const Id& needed : referencesOf(*level.object(ids[index]))) {
      const RecordPtr record = level.object(needed);
      if (record && record->isShareable() && seen.insert(needed).second) {
        ids.push_back(needed);
      }
    }
  }
  return ids;
}

}  // namespace throng::inline model
