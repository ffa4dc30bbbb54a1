#pragma once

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

/// Merges in what has changed in the libraries' files. Gives a sentence for each conflict.
std::vector<std::string> refreshLibraries(Transaction& edit);

/// What is to be written to a library's file, with others' changes to it merged in.
struct LibrarySave {
  Id library;
  Level content;
  std::vector<std::string> losses;  ///< A sentence for each thing in the file that it replaces.
};

/// Only for the libraries whose objects have changed.
Result<std::vector<LibrarySave>> planLibrarySaves(const Level& level);
Status saveLibrary(const Level& level, const LibrarySave& save);

}  // namespace throng
