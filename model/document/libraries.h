#pragma once

#include "model/document/transaction.h"
#include "simcore/base/result.h"

namespace throng::inline model {

// A library has the same file format as a level. Only its shareable objects are included, and none
// whose id the level already has.

QString pathOfLibrary(const Level& level, const Id& library);

/// Reads a library's whole file, with its paths made relative to the level's folder.
Result<Level> readLibrary(const Level& level, const Id& library);

void includeLibraries(Level& level);

/// Replaces a library's objects with those that are in its file.
void reloadLibrary(Transaction& edit, const Id& library);

/// Moves the level's own shareable objects among `ids` into a library, with their dependencies.
void moveToLibrary(Transaction& edit, const Ids& ids, const Id& library);

/// Merges in what has changed in the libraries' files. Returns a sentence for each conflict.
std::vector<std::string> refreshLibraries(Transaction& edit);

/// The content to write to a library's or a prefab's file, with other people's changes merged in.
struct FileSave {
  QString path;
  Level content;
  std::vector<std::string> losses;  ///< A sentence for each thing that saving would overwrite.
  std::function<void()> markSaved;
};

/// Returns a save for each library whose objects have changed.
Result<std::vector<FileSave>> planLibrarySaves(const Level& level);
Status carryOut(const FileSave& save);

}  // namespace throng::inline model
