#include "model/document/prefab_sync.h"

#include <ranges>

#include "model/document/editor_types.h"
#include "model/document/references.h"
#include "model/document/value_merge.h"
#include "simcore/types/fields/rewrite.h"

namespace throng::inline model {
namespace {

struct MemberEdit {
  Id id;
  Id copy;
  RecordPtr wanted;  ///< Null for a removal.
  std::vector<std::string> keys;
};
using MemberEdits = std::vector<MemberEdit>;

std::vector<std::string> keysThatDiffer(const RecordPtr& old, const RecordPtr& now) {
  std::vector<std::string> keys;
  if (!now) {
    return keys;
  }
  Value::Map both = now->values;
  if (old) {
    both.insert(old->values.begin(), old->values.end());
  } else if (now->type != nullptr) {
    // The default place of a new member is the level's origin, which is not the prefab's.
    for (const Field& field : now->type->fields->children) {
      if (RigidTransform::affects(field)) {
        both.try_emplace(field.key);
      }
    }
  }
  for (const auto& [key, value] : both) {
    if (!old || old->own(key) != now->own(key)) {
      keys.push_back(key);
    }
  }
  return keys;
}

const Value& ownOrDefault(const Record& record, const std::string& key) {
  const Field* field = record.field(key);
  return field != nullptr && !record.values.contains(key) ? field->defaultValue : record.own(key);
}

Value inScope(const PrefabScope& scope, const Record& record, const std::string& key, Value value) {
  const Field* field = record.field(key);
  return field != nullptr ? scope.fromLevel(*field, std::move(value)) : value;
}

/// Erases the overrides of a member, and of its own members.
void eraseOverridesOf(Value::Map& overrides, const std::string& path) {
  std::erase_if(overrides, [&](const auto& entry) {
    return entry.first == path || entry.first.starts_with(path + "/");
  });
}

RecordPtr withOverrides(const Record& copy, Value::Map overrides) {
  auto record = std::make_shared<Record>(copy);
  std::erase_if(overrides, [](const auto& entry) { return entry.second == Value::Map(); });
  record->values.erase("overrides");
  if (!overrides.empty()) {
    record->values.emplace("overrides", std::move(overrides));
  }
  return record;
}

/// Gives an outermost copy the overrides that make its members what the edits want.
void writeOverrides(PrefabExpander& expander, const Id& copy, const MemberEdits& edits) {
  const Level& level = expander.level();
  Value::Map overrides = level.object(copy)->own("overrides").map();
  const auto pathOf = [&](const MemberEdit& edit) { return edit.id.substr(copy.size() + 1); };
  const auto expand = [&] {
    expander.put(copy, withOverrides(*level.object(copy), overrides));
    expander.expand(copy);
  };
  // Without their overrides, the members show what the prefab gives them.
  for (const MemberEdit& edit : edits) {
    if (!edit.wanted) {
      eraseOverridesOf(overrides, pathOf(edit));
    }
    for (const std::string& key : edit.keys) {
      overrides[pathOf(edit)].editMap().erase(key);
    }
  }
  expand();
  for (const MemberEdit& edit : edits) {
    const RecordPtr given = level.object(edit.id);
    if (!given) {
      continue;
    }
    if (!edit.wanted && std::ranges::none_of(edits, [&](const MemberEdit& other) {
          return !other.wanted && other.id == edit.copy;
        })) {
      overrides[pathOf(edit)] = Value::Map{{removedKey, true}};
    }
    for (const std::string& key : edit.keys) {
      const Value& value = ownOrDefault(*edit.wanted, key);
      if (const Field* field = given->field(key);
          field != nullptr ? !RigidTransform::areAlike(*field, value, ownOrDefault(*given, key))
                           : !value.isNull() && value != given->own(key)) {
        overrides[pathOf(edit)].editMap()[key] =
            inScope(PrefabScope(level, edit.copy), *given, key, value);
      }
    }
  }
  expand();
}

/// Writes the edits of one copy's members into its prefab.
class PrefabWriter {
 public:
  PrefabWriter(PrefabExpander& expander, const Id& copy)
      : expander_(expander),
        level_(expander.level()),
        copy_(copy),
        path_(pathOfPrefab(level_, copy)),
        file_(std::make_shared<PrefabFile>(*prefabFilesOf(level_).at(path_))),
        content_(*file_->content),
        original_(content_) {}

  void write(const MemberEdit& edit) {
    const Id id = edit.id.substr(copy_.size() + 1);
    if (edit.copy != copy_) {
      writeNested(edit);
      return;
    }
    changed_.insert(id);
    if (!edit.wanted) {
      content_.put(id, nullptr);
      return;
    }
    auto source = content_.object(id)
                      ? std::make_shared<Record>(*content_.object(id))
                      : std::make_shared<Record>(edit.wanted->typeName, Value::Map());
    for (const std::string& key : edit.keys) {
      const Value value = valueForPrefab(edit, key, source.get());
      const Field* field = source->field(key);
      const bool isSet = edit.wanted->values.contains(key);
      source->values.erase(key);
      if (!value.isNull() && (isSet || value != field->defaultValue)) {
        source->values.emplace(key, value);
      }
    }
    content_.put(id, source);
  }

  void finish() {
    listShared();
    expander_.put(settingsId, withPrefabFile(level_, path_, file_));
    carryListsOver();
    expander_.expandCopiesOf(path_, &changed_);
  }

 private:
  /// A member of a copy within the prefab is changed through that copy's overrides.
  void writeNested(const MemberEdit& edit) {
    Id holder = edit.copy;
    while (level_.object(holder) && level_.object(holder)->copy != copy_) {
      holder = level_.object(holder)->copy;
    }
    const Id id = holder.empty() ? Id() : holder.substr(copy_.size() + 1);
    if (!content_.object(id)) {
      return;
    }
    Value::Map overrides = content_.object(id)->own("overrides").map();
    const std::string path = edit.id.substr(holder.size() + 1);
    if (!edit.wanted) {
      eraseOverridesOf(overrides, path);
      overrides[path] = Value::Map{{removedKey, true}};
    }
    for (const std::string& key : edit.keys) {
      if (Value value = valueForPrefab(edit, key, nullptr); !value.isNull()) {
        overrides[path].editMap()[key] = std::move(value);
      }
    }
    content_.put(id, withOverrides(*content_.object(id), std::move(overrides)));
    changed_.insert(id);
  }

  /// Returns a value without its new references to the level's layout, which are for this copy
  /// alone. Returns null if that leaves nothing.
  Value valueForPrefab(const MemberEdit& edit, const std::string& key, const Record* source) {
    Value value = ownOrDefault(*edit.wanted, key);
    const Field* field = edit.wanted->field(key);
    if (field == nullptr) {
      return value;
    }
    const Ids known = source != nullptr ? referencesOf(*source) : Ids();
    const bool isKept = rewriteValue(*field, value, [&](const Field& part, const Value& inner) {
      const Id& target = inner.text();
      if (part.kind != FieldKind::Reference || target.empty() || target.starts_with(copy_ + "/")) {
        return true;
      }
      const bool isShared = level_.object(target) && level_.object(target)->isShareable();
      if (isShared) {
        shared_.push_back(target);
      }
      return isShared || std::ranges::count(known, target) > 0;
    });
    return isKept && key != "graphX" && key != "graphY"
               ? PrefabScope(level_, edit.copy).fromLevel(*field, std::move(value))
               : Value();
  }

  /// Stores in the file those of the level's archetypes, behaviours and the like that it needs.
  void listShared() {
    std::set<Id> shared;
    for (const Value& id : content_.unknownKeys[sharedKey].list()) {
      shared.insert(id.text());
    }
    for (const Id& id : withDependencies(level_, shared_)) {
      if (const RecordPtr record = level_.object(id); !isMemberOf(content_, id)) {
        content_.put(id, std::make_shared<Record>(record->typeName, record->values));
        shared.insert(id);
      }
    }
    content_.unknownKeys.erase(sharedKey);
    if (!shared.empty()) {
      content_.unknownKeys.emplace(sharedKey, Value::List(shared.begin(), shared.end()));
    }
  }

  /// A copy that is joined to the level overrides its lists of connections. It still gets what is
  /// added to those lists in the prefab, and loses what is taken from them.
  void carryListsOver() {
    for (const Id& id : changed_) {
      const RecordPtr old = original_.object(id);
      const RecordPtr now = content_.object(id);
      for (const std::string& key : old ? keysThatDiffer(old, now) : std::vector<std::string>()) {
        const Field* field = now->field(key);
        if (field != nullptr && field->kind == FieldKind::List &&
            field->item().kind == FieldKind::Reference) {
          carryOver(id, *field, ownOrDefault(*old, key), ownOrDefault(*now, key));
        }
      }
    }
  }

  void carryOver(const Id& id, const Field& field, const Value& old, const Value& now) {
    for (const Id& copy : copiesOf(level_, path_)) {
      const RecordPtr record = level_.object(copy);
      const Value* changes = record->own("overrides").find(id);
      const Value* own = changes != nullptr ? changes->find(field.key) : nullptr;
      if (own != nullptr && record->copy.empty()) {
        Value::Map overrides = record->own("overrides").map();
        overrides[id].editMap()[field.key] = mergeValue(&field, {old, *own, now}).value;
        expander_.put(copy, withOverrides(*record, std::move(overrides)));
      }
    }
  }

  PrefabExpander& expander_;
  const Level& level_;
  Id copy_;
  QString path_;
  std::shared_ptr<PrefabFile> file_;
  Level& content_;
  Level original_;
  std::set<Id> changed_;  ///< By their ids in the prefab.
  Ids shared_;
};

/// Returns the edits of members, and puts back the members as they were.
MemberEdits takeMemberEdits(PrefabExpander& expander, const std::map<Id, RecordPtr>& before,
                            const Id& openCopy) {
  MemberEdits edits;
  const Level& level = expander.level();
  for (const auto& [id, old] : before) {
    const RecordPtr now = level.record(id);
    const bool isNewMember = now && !openCopy.empty() && id.starts_with(openCopy + "/");
    const Id copy = old ? old->copy : isNewMember ? openCopy : Id();
    const bool isUnpacked = now && now->copy.empty() && !level.object(copy);
    if (copy.empty() || isUnpacked) {
      continue;
    }
    if (auto keys = keysThatDiffer(old, now); !old || !now || !keys.empty()) {
      edits.push_back({id, copy, now, std::move(keys)});
    }
    expander.put(id, old);
  }
  return edits;
}

void expandChangedFiles(PrefabExpander& expander, const Record& oldSettings) {
  const PrefabFiles files = prefabFilesOf(expander.level());
  for (const auto& [path, file] : files) {
    const auto& old = oldSettings.prefabs;
    if (!old || !old->contains(path) || old->at(path) != file) {
      expander.expandCopiesOf(path);
    }
  }
}

}  // namespace

void syncPrefabs(PrefabExpander& expander, const std::map<Id, RecordPtr>& before,
                 const Id& openCopy) {
  const Level& level = expander.level();
  // Deleting the open copy is no edit of its prefab. One within a copy comes back below, for a
  // moment.
  const bool isStillOpen = level.hasRole(openCopy, role::prefab);
  const MemberEdits edits = takeMemberEdits(expander, before, openCopy);
  for (const auto& [id, old] : before) {
    if (id == settingsId) {
      expandChangedFiles(expander, *old);
    } else if (level.hasRole(id, role::prefab) || (old && old->hasRole(role::prefab))) {
      expander.expand(id);
    }
  }
  const auto isOpen = [&](const MemberEdit& edit) { return edit.id.starts_with(openCopy + "/"); };
  if (isStillOpen && level.hasRole(openCopy, role::prefab) && std::ranges::any_of(edits, isOpen) &&
      contentOfPrefab(level, pathOfPrefab(level, openCopy)) != nullptr) {
    PrefabWriter writer(expander, openCopy);
    for (const MemberEdit& edit : edits | std::views::filter(isOpen)) {
      writer.write(edit);
    }
    writer.finish();
  }
  std::map<Id, MemberEdits> byCopy;
  for (const MemberEdit& edit : edits) {
    if (level.hasRole(edit.copy, role::prefab)) {
      byCopy[outermostCopyOf(level, edit.copy)].push_back(edit);
    }
  }
  for (const auto& [copy, own] : byCopy) {
    writeOverrides(expander, copy, own);
  }
}

}  // namespace throng::inline model
