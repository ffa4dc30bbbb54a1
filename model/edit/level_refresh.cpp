#include "model/edit/level_refresh.h"

#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/libraries.h"
#include "model/document/merge.h"

namespace throng::inline model {

LevelRefresh refreshLevel(Transaction& edit, const Level& base, const Level& theirs) {
  const Level before = edit.level();
  Level ours = before;
  ours.objects.eraseIf([](const auto& object) {
    return !object.second->library.empty() || !object.second->copy.empty();
  });
  MergeResult merged =
      mergeLevels(movedTo(base, before.folder), ours, movedTo(theirs, before.folder));

  auto settings = std::make_shared<Record>(*before.settings);
  settings->values = merged.level.settings->values;
  edit.put(settingsId, settings);
  for (const auto& [id, record] : before.objects) {
    const Id& owner = record->library.empty() ? id : record->library;
    if (record->copy.empty() && !merged.level.object(owner)) {
      edit.remove(id);
    }
  }
  for (const auto& [id, record] : merged.level.objects) {
    const RecordPtr old = ours.object(id);
    if (old && old->typeName == record->typeName && old->values == record->values) {
      continue;
    }
    auto changed = std::make_shared<Record>(record->typeName, record->values);
    changed->filed = old ? old->filed : nullptr;
    edit.put(id, changed);
    if (changed->hasRole(role::library) && (!old || old->own("file") != changed->own("file"))) {
      reloadLibrary(edit, id);
    }
  }
  edit.settleInto({});
  return {std::move(merged.conflicts), std::move(merged.level.unknownKeys)};
}

}  // namespace throng::inline model
