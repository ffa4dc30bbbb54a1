#include "model/document/prefab_expansion.h"

#include "model/document/editor_types.h"
#include "model/io/limits.h"
#include "simcore/types/fields/rewrite.h"

namespace throng::inline model {
namespace {

constexpr std::string_view outwards = "../";

Ids ownMembersOf(const Level& level, const Id& copy) {
  const std::string prefix = copy + "/";
  Ids members;
  for (auto object = level.objects.from(prefix);
       object != level.objects.end() && object->first.starts_with(prefix); ++object) {
    if (object->second->copy == copy) {
      members.push_back(object->first);
    }
  }
  return members;
}

void layOver(Value::Map& values, const Value& changes) {
  for (const auto& [key, value] : changes.map()) {
    values[key] = value;
  }
}

bool isRemovedFrom(const Record& copy, const Id& member) {
  const Value* changes = copy.own("overrides").find(member);
  const Value* isRemoved = changes != nullptr ? changes->find(removedKey) : nullptr;
  return isRemoved != nullptr && isRemoved->flag();
}

/// Returns a member as one copy has it, still in the prefab's axes.
std::shared_ptr<Record> overridden(const Record& source, const Id& id, const Record& copy) {
  auto member = std::make_shared<Record>(source);
  // The copies of a script node would otherwise lie on top of each other.
  member->values.erase("graphX");
  member->values.erase("graphY");
  const std::string prefix = id + "/";
  for (const auto& [path, changes] : copy.own("overrides").map()) {
    if (path == id) {
      layOver(member->values, changes);
    } else if (source.hasRole(role::prefab) && path.starts_with(prefix)) {
      layOver(member->values["overrides"].editMap()[path.substr(prefix.size())].editMap(), changes);
    }
  }
  member->values.erase(removedKey);
  for (const char* key : {"isHidden", "isLocked"}) {
    if (copy.own(key).flag() && member->field(key) != nullptr) {
      member->values[key] = true;
    }
  }
  return member;
}

}  // namespace

Ids membersOf(const Level& level, const Id& copy) {
  Ids members = ownMembersOf(level, copy);
  for (std::size_t index = 0; index < members.size(); ++index) {
    if (level.hasRole(members[index], role::prefab)) {
      std::ranges::move(ownMembersOf(level, members[index]), std::back_inserter(members));
    }
  }
  return members;
}

Id outermostCopyOf(const Level& level, Id id) {
  for (RecordPtr record = level.object(id); record && !record->copy.empty();
       record = level.object(id)) {
    id = record->copy;
  }
  return id;
}

bool isWithin(const Level& level, const Id& id, const Id& copy) {
  const RecordPtr record = level.object(id);
  return record && !record->copy.empty() &&
         (record->copy == copy || isWithin(level, record->copy, copy));
}

bool isInsideItself(const Level& level, const Id& copy) {
  for (Id outer = level.object(copy)->copy; level.object(outer);
       outer = level.object(outer)->copy) {
    if (pathOfPrefab(level, outer) == pathOfPrefab(level, copy)) {
      return true;
    }
  }
  return false;
}

PrefabScope::PrefabScope(const Level& level, const Id& copy, const Id& outermost)
    : placement_(level, copy) {
  const PrefabFiles& files = prefabFilesOf(level);
  for (Id holder = copy; level.object(holder); holder = level.object(holder)->copy) {
    const auto file = files.find(pathOfPrefab(level, holder));
    holders_.push_back(
        {holder, level.object(holder), file != files.end() ? file->second : nullptr});
    if (holder == outermost) {
      break;
    }
  }
}

bool PrefabScope::Holder::has(std::string_view reference) const {
  return file && file->content &&
         (isMemberOf(*file->content, Id(reference)) ||
          file->content->hasRole(reference.substr(0, reference.find('/')), role::prefab));
}

bool PrefabScope::Holder::hasRemoved(const Id& id) const {
  if (!id.starts_with(copy + "/")) {
    return false;
  }
  const std::string path = id.substr(copy.size() + 1) + "/";
  for (auto end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
    if (isRemovedFrom(*record, path.substr(0, end))) {
      return true;
    }
  }
  return false;
}

void PrefabScope::toLevel(Record& member) const {
  if (member.type == nullptr) {
    return;
  }
  placement_.applyTo(member);
  rewriteMembers(*member.type->fields, member.values, [&](const Field& field, Value& value) {
    if (field.kind == FieldKind::Reference && !value.text().empty()) {
      value = idInLevel(value.text());
      return std::ranges::none_of(
          holders_, [&](const Holder& holder) { return holder.hasRemoved(value.text()); });
    }
    return true;
  });
}

Value PrefabScope::fromLevel(const Field& field, Value value) const {
  rewriteValue(field, value, [&](const Field& part, Value& inner) {
    if (part.kind == FieldKind::Reference && !inner.text().empty()) {
      inner = referenceTo(inner.text(), 0);
    }
    return true;
  });
  return placement_.inverse().applyTo(field, std::move(value));
}

Id PrefabScope::idInLevel(std::string_view reference) const {
  for (const Holder& holder : holders_) {
    if (reference.starts_with(outwards)) {
      reference.remove_prefix(outwards.size());
    } else if (holder.has(reference)) {
      return holder.copy + "/" + Id(reference);
    }
  }
  return Id(reference);
}

std::string PrefabScope::referenceTo(const Id& id, std::size_t depth) const {
  if (depth == holders_.size()) {
    return id;
  }
  const Holder& holder = holders_[depth];
  if (id.starts_with(holder.copy + "/")) {
    return id.substr(holder.copy.size() + 1);
  }
  const std::string outer = referenceTo(id, depth + 1);
  return holder.has(outer) || outer.starts_with(outwards) ? std::string(outwards) + outer : outer;
}

void PrefabExpander::put(const Id& id, RecordPtr record) {
  touched_.insert(id);
  level_.put(id, std::move(record));
}

void PrefabExpander::expand(const Id& copy, const std::set<Id>* only) {
  const std::shared_ptr<const PrefabFile> file = fileOf(copy);
  const Level* content = file && file->content ? &*file->content : nullptr;
  const RecordPtr holder = level_.object(copy);
  const auto isWanted = [&](const Id& id) {
    return content != nullptr && isMemberOf(*content, id) && !isRemovedFrom(*holder, id);
  };
  for (const Id& member : ownMembersOf(level_, copy)) {
    if (!isWanted(member.substr(copy.size() + 1))) {
      put(member, nullptr);
      expand(member);
    }
  }
  if (content == nullptr) {
    return;
  }
  const PrefabScope scope(level_, copy);
  for (const auto& [id, source] : content->objects) {
    if ((only != nullptr && !only->contains(id)) || !isWanted(id)) {
      continue;
    }
    const Id member = Id(copy).append("/").append(id);
    const RecordPtr old = level_.object(member);
    if (old ? old->copy != copy : level_.objects.size() > limit::objects) {
      continue;
    }
    const std::shared_ptr<Record> record = overridden(*source, id, *holder);
    record->copy = copy;
    scope.toLevel(*record);
    put(member, record);
    if (record->hasRole(role::prefab) || (old && old->hasRole(role::prefab))) {
      expand(member);
    }
  }
}

void PrefabExpander::expandCopiesOf(const QString& path, const std::set<Id>* only) {
  for (const Id& copy : copiesOf(level_, path)) {
    expand(copy, only);
  }
}

std::shared_ptr<const PrefabFile> PrefabExpander::fileOf(const Id& copy) {
  if (!level_.hasRole(copy, role::prefab) || level_.object(copy)->own("file").text().empty() ||
      isInsideItself(level_, copy)) {
    return nullptr;
  }
  const QString path = pathOfPrefab(level_, copy);
  if (!prefabFilesOf(level_).contains(path)) {
    put(settingsId, withPrefabFile(level_, path, readPrefab(level_, path)));
  }
  return prefabFilesOf(level_).at(path);
}

void expandPrefabs(Level& level) {
  std::set<Id> touched;
  PrefabExpander expander(level, touched);
  for (const Id& copy : level.withRole(role::prefab)) {
    expander.expand(copy);
  }
}

}  // namespace throng::inline model
