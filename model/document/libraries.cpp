#include "model/document/libraries.h"

#include <QFileInfo>

#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/merge.h"
#include "model/document/references.h"
#include "model/io/files.h"

namespace throng {
namespace {

RecordPtr keptIn(const Id& library, const Record& record) {
  auto copy = std::make_shared<Record>(record);
  copy->library = library;
  return copy;
}

bool isIncluded(const Level& level, const Id& library, const Id& id, const Record& record) {
  return record.isShareable() && (!level.object(id) || level.object(id)->library == library);
}

/// A library's objects, as its file would hold them.
Level partOf(const Level& level, const Id& library) {
  Level part{.folder = level.folder};
  for (const auto& [id, record] : level.objects) {
    if (record->library == library) {
      part.put(id, keptIn({}, *record));
    }
  }
  return part;
}

void replacePart(Transaction& edit, const Id& library, const Level& part) {
  const Level old = partOf(edit.level(), library);
  for (const auto& [id, record] : old.objects) {
    edit.remove(id);
  }
  for (const auto& [id, record] : part.objects) {
    if (isIncluded(edit.level(), library, id, *record)) {
      edit.put(id, keptIn(library, *record));
    }
  }
}

Level readOrEmpty(const Level& level, const Id& library) {
  const auto file = readLibrary(level, library);
  return file ? *file : Level();
}

}  // namespace

QString pathOfLibrary(const Level& level, const Id& library) {
  return level.pathOf(level.object(library)->own("file").text());
}

Result<Level> readLibrary(const Level& level, const Id& library) {
  const QString path = pathOfLibrary(level, library);
  const auto bytes = readFile(path);
  const auto loaded = bytes ? parseLevel(*bytes, path) : bytes.error();
  return loaded ? Result<Level>(movedTo(loaded->level, level.folder)) : loaded.error();
}

void includeLibraries(Level& level) {
  for (const Id& library : level.withRole(role::library)) {
    const Level file = readOrEmpty(level, library);
    for (const auto& [id, record] : file.objects) {
      if (isIncluded(level, library, id, *record)) {
        level.put(id, keptIn(library, *record));
      }
    }
  }
}

void reloadLibrary(Transaction& edit, const Id& library) {
  replacePart(edit, library, readOrEmpty(edit.level(), library));
}

void moveToLibrary(Transaction& edit, const Ids& ids, const Id& library) {
  for (const Id& id : withDependencies(edit.level(), ids)) {
    const RecordPtr record = edit.level().object(id);
    if (record->isShareable() && record->library.empty()) {
      edit.put(id, keptIn(library, *record));
    }
  }
}

void LibraryFiles::notice(const Level& level) {
  for (const Id& library : level.withRole(role::library)) {
    if (const QString path = pathOfLibrary(level, library); !known_.contains(path)) {
      known_[path] = readOrEmpty(level, library);
    }
  }
}

void LibraryFiles::refresh(Transaction& edit) {
  const Level& level = edit.level();
  for (const Id& library : level.withRole(role::library)) {
    if (const auto file = readLibrary(level, library)) {
      replacePart(edit, library,
                  mergeLevels(baseOf(level, library), partOf(level, library), *file).level);
      known_[pathOfLibrary(level, library)] = *file;
    }
  }
}

Status LibraryFiles::save(const Level& level) {
  for (const Id& library : level.withRole(role::library)) {
    const Level base = baseOf(level, library);
    const Level ours = partOf(level, library);
    if (formatLevel(base, level.folder) == formatLevel(ours, level.folder)) {
      continue;
    }
    const QString path = pathOfLibrary(level, library);
    const auto file = QFileInfo::exists(path) ? readLibrary(level, library) : base;
    if (Status saved = file ? saveLevel(mergeLevels(base, ours, *file).level, path) : file.error();
        !saved) {
      return saved;
    }
    known_[path] = ours;
  }
  return {};
}

Level LibraryFiles::baseOf(const Level& level, const Id& library) {
  Level base{.objects = known_[pathOfLibrary(level, library)].objects, .folder = level.folder};
  std::erase_if(base.objects, [&](const auto& object) {
    return !isIncluded(level, library, object.first, *object.second);
  });
  return base;
}

}  // namespace throng
