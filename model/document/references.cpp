#include "model/document/references.h"

#include <algorithm>
#include <set>

#include "simcore/types/fields/rewrite.h"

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
    Ids ids = referencesOf(*record);
    if (const auto holder = std::ranges::find(ids, record->own("attachedTo").text());
        holder != ids.end()) {
      ids.erase(holder);
    }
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

Id newIdOf(const NewIds& newIds, const Id& id) {
  for (std::size_t end = id.size(); end != Id::npos && end > 0; end = id.rfind('/', end - 1)) {
    if (const auto found = newIds.find(std::string_view(id).substr(0, end));
        found != newIds.end()) {
      return found->second + id.substr(end);
    }
  }
  return id;
}

std::shared_ptr<Record> withNewIds(const Record& record, const NewIds& newIds) {
  auto changed = std::make_shared<Record>(record);
  if (record.type != nullptr) {
    rewriteMembers(*record.type->fields, changed->values, [&](const Field& field, Value& value) {
      if (field.kind == FieldKind::Reference && !value.text().empty()) {
        value = newIdOf(newIds, value.text());
      }
      return true;
    });
  }
  return changed;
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
