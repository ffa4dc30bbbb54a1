#include "model/document/libraries.h"

#include <QFileInfo>

#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/merge.h"
#include "model/document/references.h"

namespace throng::inline model {
namespace {

RecordPtr keptIn(const Id& library, const Record& record) {
  auto copy = std::make_shared<Record>(record);
  copy->library = library;
  return copy;
}

bool isIncluded(const Level& level, const Id& library, const Id& id, const Record& record) {
  return record.isShareable() && (!level.object(id) || level.object(id)->library == library);
}

/// Returns a library's objects, as its file would hold them.
Level partOf(const Level& level, const Id& library) {
  Level part{.folder = level.folder};
  for (const auto& [id, record] : level.objects) {
    if (record->library == library) {
      part.put(id, keptIn({}, *record));
    }
  }
  return part;
}

Level filedPartOf(const Level& level, const Id& library) {
  const auto& filed = level.object(library)->filed;
  return {.objects = filed ? filed->objects : Level().objects, .folder = level.folder};
}

Level includedPartOf(const Level& level, const Id& library, const Level& file) {
  Level part{.objects = file.objects, .folder = level.folder};
  part.objects.eraseIf([&](const auto& object) {
    return !isIncluded(level, library, object.first, *object.second);
  });
  return part;
}

/// Replaces a library's objects in `target`, which is a level or a transaction on `level`.
void replacePart(auto& target, const Level& level, const Id& library, const Level& part,
                 Level filed) {
  const Level old = partOf(level, library);
  for (const auto& [id, record] : old.objects) {
    target.put(id, nullptr);
  }
  for (const auto& [id, record] : part.objects) {
    target.put(id, keptIn(library, *record));
  }
  auto record = std::make_shared<Record>(*level.object(library));
  record->filed = std::make_shared<Level>(std::move(filed));
  target.put(library, record);
}

void loadPart(auto& target, const Level& level, const Id& library) {
  const auto file = readLibrary(level, library);
  const Level part = includedPartOf(level, library, file ? *file : Level());
  replacePart(target, level, library, part, part);
}

Result<LoadedLevel> readFileOf(const Level& level, const Id& library) {
  auto loaded = readLevel(pathOfLibrary(level, library));
  if (loaded) {
    loaded->level = movedTo(loaded->level, level.folder);
  }
  return loaded;
}

}  // namespace

QString pathOfLibrary(const Level& level, const Id& library) {
  return level.pathOf(level.object(library)->own("file").text());
}

Result<Level> readLibrary(const Level& level, const Id& library) {
  const auto loaded = readFileOf(level, library);
  return loaded ? Result<Level>(loaded->level) : loaded.error();
}

void includeLibraries(Level& level) {
  for (const Id& library : level.withRole(role::library)) {
    loadPart(level, level, library);
  }
}

void reloadLibrary(Transaction& edit, const Id& library) {
  loadPart(edit, edit.level(), library);
}

void moveToLibrary(Transaction& edit, const Ids& ids, const Id& library) {
  for (const Id& id : withDependencies(edit.level(), ids)) {
    const RecordPtr record = edit.level().object(id);
    if (record->isShareable() && record->library.empty()) {
      edit.put(id, keptIn(library, *record));
    }
  }
}

std::vector<std::string> refreshLibraries(Transaction& edit) {
  const Level& level = edit.level();
  std::vector<std::string> conflicts;
  for (const Id& library : level.withRole(role::library)) {
    const auto file = readLibrary(level, library);
    const Level base = filedPartOf(level, library);
    if (const Level theirs = file ? includedPartOf(level, library, *file) : base;
        !haveSameObjects(base, theirs)) {
      const MergeResult merger = mergeLevels(base, partOf(level, library), theirs);
      replacePart(edit, level, library, includedPartOf(level, library, merger.level), theirs);
      std::ranges::copy(merger.conflicts, std::back_inserter(conflicts));
    }
  }
  return conflicts;
}

Result<std::vector<FileSave>> planLibrarySaves(const Level& level) {
  std::vector<FileSave> saves;
  for (const Id& library : level.withRole(role::library)) {
    const Level base = filedPartOf(level, library);
    const Level ours = partOf(level, library);
    if (haveSameObjects(base, ours)) {
      continue;
    }
    const auto file = QFileInfo::exists(pathOfLibrary(level, library)) ? readFileOf(level, library)
                                                                       : LoadedLevel{base};
    if (!file) {
      return file.error();
    }
    MergeResult merger = mergeLevels(base, ours, file->level);
    if (file->hadComments) {
      merger.conflicts.emplace_back("It has comments.");
    }
    const auto markSaved = [filed = level.object(library)->filed, ours] {
      if (filed) {
        *filed = ours;
      }
    };
    saves.push_back({pathOfLibrary(level, library), std::move(merger.level),
                     std::move(merger.conflicts), markSaved});
  }
  return saves;
}

Status carryOut(const FileSave& save) {
  Status saved = saveLevel(save.content, save.path);
  if (saved) {
    save.markSaved();
  }
  return saved;
}

}  // namespace throng::inline model
