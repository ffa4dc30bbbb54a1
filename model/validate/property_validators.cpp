#include "model/document/editor_types.h"
#include "model/document/level_types.h"
#include "model/document/libraries.h"
#include "model/document/prefab_files.h"
#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/validate/spelling.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/types/fields/check.h"

namespace throng::inline model {
namespace {

template <class Items, class Item, class Name>
std::vector<std::string> namesOf(const Items& items, Name Item::*name) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Item& item : items) {
    names.emplace_back(item.*name);
  }
  return names;
}

void checkKeys(ValidationContext& context, const Id& id, const Field& entry,
               const Value::Map& values, const std::string& prefix) {
  for (const auto& [key, value] : values) {
    if (entry.child(key) == nullptr) {
      context
          .warn("unknown-key", id,
                ": " + inQuotes(prefix + key) + " is not a property, and is ignored" +
                    suggestSpelling(key, namesOf(entry.children, &Field::key)),
                prefix.empty() ? settingFix("Remove it", id, key, {}) : Fix())
          .key = prefix + key;
    }
  }
}

/// Such a copy has its own error, and references to its members must stay until that is mended.
bool isInUnreadPrefab(const Level& level, const Id& id) {
  for (std::size_t end = id.find('/'); end != Id::npos; end = id.find('/', end + 1)) {
    if (const Id copy = id.substr(0, end); level.hasRole(copy, role::prefab)) {
      const auto file = prefabFilesOf(level).find(pathOfPrefab(level, copy));
      if (file != prefabFilesOf(level).end() && !file->second->content) {
        return true;
      }
    }
  }
  return false;
}

void checkReference(ValidationContext& context, const Id& id, const Field& field, const Id& target,
                    const std::string& path) {
  const RecordPtr record = context.level.object(target);
  const std::string refersTo = ": " + path + " refers to " + context.quote(target);
  const auto clear = [&] { return replacingFix("Remove it", id, field.kind, target, {}); };
  if (!record && isInUnreadPrefab(context.level, target)) {
    return;
  }
  if (!record) {
    context.error("missing-reference", id, refersTo + ", which does not exist", clear()).key = path;
  } else if (!record->hasRole(field.target)) {
    context.error("wrong-reference", id, refersTo + ", which is no " + field.target, clear()).key =
        path;
  }
}

/// Whether an entry leaves `key` blank. An unknown key is taken for a misspelling of it, and gets
/// its own warning.
bool isBlank(const Field& field, const Value& entry, const char* key) {
  const auto isKnown = [&](const auto& member) { return field.child(member.first) != nullptr; };
  return entry.find(key) != nullptr ? entry.find(key)->text().empty()
                                    : std::ranges::all_of(entry.map(), isKnown);
}

void checkValue(ValidationContext& context, const Id& id, const Field& field, const Value& value,
                const std::string& path) {
  if (const auto mismatch = findMismatch(field, value)) {
    const bool isWrongType = mismatch->kind == ValueMismatch::Kind::WrongType;
    context
        .error(isWrongType ? "wrong-type" : "out-of-range", id,
               ": " + path + " " + mismatch->message,
               path == field.key ? settingFix("Reset it", id, path, {}) : Fix())
        .key = path;
  } else if (field.kind == FieldKind::Entry && !holdsOverrides(field)) {
    checkKeys(context, id, field, value.map(), path + ".");
    for (const char* key : {"behavior", "archetype"}) {
      if (field.child(key) != nullptr && isBlank(field, value, key)) {
        context.warn("empty-entry", id, ": " + path + " names no " + field.child(key)->target).key =
            path;
      }
    }
  } else if (field.kind == FieldKind::Reference && !value.text().empty()) {
    checkReference(context, id, field, value.text(), path);
  }
}

void reportBadFile(ValidationContext& context, const Id& id, const Error& error) {
  context
      .error("bad-file", id,
             ": " + error.message.substr(0, error.message.find_last_not_of('.') + 1))
      .key = "file";
}

void checkRecord(ValidationContext& context, const Id& id, const Record& record) {
  checkKeys(context, id, *record.type->fields, record.values, "");
  visitMembers(*record.type->fields, record.values,
               [&](const Field* field, const Value& value, const std::string& path) {
                 if (field != nullptr) {
                   checkValue(context, id, *field, value, path);
                 }
               });
}

}  // namespace

void checkTypes(ValidationContext& context) {
  for (const auto& [id, record] : context.level.objects) {
    if (record->typeName.empty()) {
      context.error("missing-type", id, "has no type");
    } else if (record->type == nullptr) {
      context
          .warn("unknown-type", id,
                "has the unknown type " + inQuotes(record->typeName) + ", and is ignored" +
                    suggestSpelling(record->typeName, namesOf(levelTypes(), &ObjectType::name)))
          .key = "type";
    }
  }
  for (const auto& [key, value] : context.level.unknownKeys) {
    if (key != "$schema") {
      const std::string hint = suggestSpelling(key, {"settings", "objects"});
      context.problems.push_back(
          {Severity::Warning,
           "unknown-key",
           settingsId,
           "The top-level key " + inQuotes(key) + " is ignored" + (hint.empty() ? "." : hint),
           {},
           key});
    }
  }
}

void checkProperties(ValidationContext& context) {
  checkRecord(context, settingsId, *context.level.settings);
  for (const auto& [id, record] : context.level.objects) {
    if (record->type != nullptr) {
      checkRecord(context, id, *record);
    }
  }
}

void checkFiles(ValidationContext& context) {
  const Level& level = context.level;
  for (const Id& id : level.withRole(role::geometry)) {
    const Value file = effectiveValue(level, id, "file");
    const auto import = context.imports.find(level.pathOf(file.text()));
    if (file.isText() && file.text().empty()) {
      context.warn("no-file", id, "names no file");
    } else if (file.isText() && import != context.imports.end() && !import->second) {
      reportBadFile(context, id, import->second.error());
    }
  }
}

void checkLibraries(ValidationContext& context) {
  const Level& level = context.level;
  for (const Id& id : level.withRole(role::library)) {
    if (level.object(id)->own("file").text().empty()) {
      context.warn("no-file", id, "names no file");
    } else if (const auto file = readLibrary(level, id); !file) {
      reportBadFile(context, id, file.error());
    }
  }
  for (const auto& object : level.objects) {
    const Id& library = object.second->library;
    for (const Id& needed : library.empty() ? Ids() : referencesOf(*object.second)) {
      if (level.object(needed) && level.object(needed)->library.empty()) {
        const auto share = [needed, library](Transaction& edit) {
          if (edit.level().object(needed) && edit.level().object(library)) {
            moveToLibrary(edit, {needed}, library);
          }
        };
        context.warn("not-shared", object.first,
                     "is in a library, and needs " + context.quote(needed) +
                         ", which other levels do not have",
                     {"Move that to the library", share});
      }
    }
  }
}

}  // namespace throng::inline model
