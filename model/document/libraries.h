#pragma once

#include <map>

#include "model/document/transaction.h"
#include "simcore/base/result.h"

namespace throng {

// A library's file is a level's file. Only its shareable objects are included, and none whose id
// the level has already.

QString pathOfLibrary(const Level& level, const Id& library);

/// All of a library's file, with paths that start from the level's folder.
Result<Level> readLibrary(const Level& level, const Id& library);

void includeLibraries(Level& level);

/// Replaces a library's objects with those that are in its file.
void reloadLibrary(Transaction& edit, const Id& library);

/// Moves the level's own shareable objects among these into a library, with all that they need.
void moveToLibrary(Transaction& edit, const Ids& ids, const Id& library);

/// Keeps a level and its libraries' files in step. It remembers what each file held, so that
/// changes on both sides are merged.
class LibraryFiles {
 public:
  /// Call after each edit.
  void notice(const Level& level);
  /// Takes in what has changed in the files.
  void refresh(Transaction& edit);
  /// Writes only the files whose objects have changed.
  Status save(const Level& level);

 private:
  Level baseOf(const Level& level, const Id& library);

  std::map<QString, Level> known_;  ///< By path.
};

}  // namespace throng
