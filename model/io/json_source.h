#pragma once

#include <QByteArray>

#include "simcore/base/result.h"

namespace throng::inline model {

/// JSON in UTF-8, which may have comments, with the same lines as the file that it came from.
struct JsonSource {
  std::string text;
  bool hadComments = false;
  /// The offset of the first merge-conflict marker. Its line is blank, so that the parser can go on
  /// to find what the conflict is about.
  std::size_t conflict = std::string::npos;

  /// Returns "line 12: " and the reason, for the character at `offset`.
  Error errorAt(std::size_t offset, const std::string& reason) const;
};

/// Repairs common input that the parser would refuse: UTF-16, trailing commas, and single
/// backslashes in paths.
Result<JsonSource> cleanJsonSource(const QByteArray& bytes);

}  // namespace throng::inline model
