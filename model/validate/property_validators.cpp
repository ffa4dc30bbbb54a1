#include "model/document/editor_types.h"
#include "model/document/level_types.h"
#include "model/document/libraries.h"
#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/validate/spelling.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/fields/check.h"

namespace throng {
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

void checkKeys(Inspection& inspection, const Id& id, const Field& entry, const Value::Map& values,
               const std::string& prefix) {
  for (const auto& [key, value] : values) {
    if (entry.child(key) == nullptr) {
      inspection
          .warn("unknown-key", id,
                ": " + inQuotes(prefix + key) + " is not a property, and is ignored" +
                    suggestSpelling(key, namesOf(entry.children, &Field::key)),
                prefix.empty() ? settingFix("Remove it", id, key, {}) : Fix())
          .key = prefix + key;
    }
  }
}

void checkReference(Inspection& inspection, const Id& id, const Field& field, const Id& target,
                    const std::string& path) {
  const RecordPtr record = inspection.level.object(target);
  const std::string refersTo = ": " + path + " refers to " + inspection.quote(target);
  const auto clear = [&] { return replacingFix("Remove it", id, field.kind, target, {}); };
  if (!record) {
    inspection.error("missing-reference", id, refersTo + ", which does not exist", clear()).key =
        path;
  } else if (!record->hasRole(field.target)) {
    inspection.error("wrong-reference", id, refersTo + ", which is no " + field.target, clear())
        .key = path;
  }
}

/// A key that is not known is taken for a misspelling of the missing one, and has its own warning.
bool isBlank(const Field& field, const Value& entry, const char* key) {
  const auto isKnown = [&](const auto& member) { return field.child(member.first) != nullptr; };
  return entry.find(key) != nullptr ? entry.find(key)->text().empty()
                                    : std::ranges::all_of(entry.map(), isKnown);
}

void checkValue(Inspection& inspection, const Id& id, const Field& field, const Value& value,
                const std::string& path) {
  if (const auto misfit = findMisfit(field, value)) {
    const bool isWrongType = misfit->kind == Misfit::Kind::WrongType;
    inspection
        .error(isWrongType ? "wrong-type" : "out-of-range", id, ": " + path + " " + misfit->message,
               path == field.key ? settingFix("Reset it", id, path, {}) : Fix())
        .key = path;
  } else if (field.kind == FieldKind::Entry) {
    checkKeys(inspection, id, field, value.map(), path + ".");
    for (const char* key : {"behavior", "archetype"}) {
      if (field.child(key) != nullptr && isBlank(field, value, key)) {
        inspection.warn("empty-entry", id, ": " + path + " names no " + field.child(key)->target)
            .key = path;
      }
    }
  } else if (field.kind == FieldKind::Reference && !value.text().empty()) {
    checkReference(inspection, id, field, value.text(), path);
  }
}

void reportBadFile(Inspection& inspection, const Id& id, const Error& error) {
  inspection
      .error("bad-file", id,
             ": " + error.message.substr(0, error.message.find_last_not_of('.') + 1))
      .key = "file";
}

void checkNodeRules(Inspection& inspection, const Mesh& mesh, const Shape& shape) {
  for (const NodeRule& rule : mesh.nodeRules) {
    const auto matches = [&](const Surface& part) { return matchesPart(rule.pattern, part); };
    if (std::ranges::none_of(shape.surfaces, matches)) {
      inspection.warn("missing-part", mesh.id, "has no part like " + inQuotes(rule.pattern));
    }
  }
}

void checkTextures(Inspection& inspection, const Id& id, const Shape& shape) {
  const std::vector<std::string>& missing = shape.textures.missing;
  if (!missing.empty()) {
    const std::string others =
        missing.size() > 1 ? " and " + std::to_string(missing.size() - 1) + " more" : "";
    inspection.warn("missing-texture", id,
                    "is drawn without the texture " + inQuotes(missing.front()) + others +
                        ", which cannot be found");
  }
}

void checkRecord(Inspection& inspection, const Id& id, const Record& record) {
  checkKeys(inspection, id, *record.type->fields, record.values, "");
  visitMembers(*record.type->fields, record.values,
               [&](const Field* field, const Value& value, const std::string& path) {
                 if (field != nullptr) {
                   checkValue(inspection, id, *field, value, path);
                 }
               });
}

}  // namespace

void checkTypes(Inspection& inspection) {
  for (const auto& [id, record] : inspection.level.objects) {
    if (record->typeName.empty()) {
      inspection.error("missing-type", id, "has no type");
    } else if (record->type == nullptr) {
      inspection
          .warn("unknown-type", id,
                "has the unknown type " + inQuotes(record->typeName) + ", and is ignored" +
                    suggestSpelling(record->typeName, namesOf(levelTypes(), &ObjectType::name)))
          .key = "type";
    }
  }
  for (const auto& [key, value] : inspection.level.unknownKeys) {
    if (key != "$schema") {
      const std::string hint = suggestSpelling(key, {"settings", "objects"});
      inspection.problems.push_back(
          {Severity::Warning,
           "unknown-key",
           settingsId,
           "The top-level key " + inQuotes(key) + " is ignored" + (hint.empty() ? "." : hint),
           {},
           key});
    }
  }
}

void checkProperties(Inspection& inspection) {
  checkRecord(inspection, settingsId, *inspection.level.settings);
  for (const auto& [id, record] : inspection.level.objects) {
    if (record->type != nullptr) {
      checkRecord(inspection, id, *record);
    }
  }
}

void checkFiles(Inspection& inspection) {
  const Level& level = inspection.level;
  for (const Id& id : level.withRole(role::geometry)) {
    const Value file = effectiveValue(level, id, "file");
    const auto import = inspection.imports.find(level.pathOf(file.text()));
    if (file.isText() && file.text().empty()) {
      inspection.warn("no-file", id, "names no file");
    } else if (file.isText() && import != inspection.imports.end() && !import->second) {
      reportBadFile(inspection, id, import->second.error());
    } else if (file.isText() && import != inspection.imports.end()) {
      checkNodeRules(inspection, resolve<Mesh>(level, id), **import->second);
      checkTextures(inspection, id, **import->second);
    }
  }
}

void checkLibraries(Inspection& inspection) {
  const Level& level = inspection.level;
  for (const Id& id : level.withRole(role::library)) {
    if (level.object(id)->own("file").text().empty()) {
      inspection.warn("no-file", id, "names no file");
    } else if (const auto file = readLibrary(level, id); !file) {
      reportBadFile(inspection, id, file.error());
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
        inspection.warn("not-shared", object.first,
                        "is in a library, and needs " + inspection.quote(needed) +
                            ", which other levels do not have",
                        {"Move that to the library", share});
      }
    }
  }
}

}  // namespace throng
