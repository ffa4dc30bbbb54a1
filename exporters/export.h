#pragma once

#include "model/analysis/playback.h"
#include "model/compile/compiler.h"
#include "simcore/base/axes.h"

namespace throng::inline exporters {

enum class ExportFormat { Pack, Json, Gltf, Textures, Level };

/// An export format's names, and which of a target's options apply to it.
struct ExportKind {
  ExportFormat format;
  std::string name;  ///< The name on the command line.
  QString title;
  QString purpose;
  QString tag;  ///< Goes between the level's name and the extension, in the default path.
  QString extension;
  bool hasAxes = false;
  bool hasLod = false;
};

/// Returns every export kind, in the order of `ExportFormat`.
std::span<const ExportKind> exportKinds();

inline const ExportKind& kindOf(ExportFormat format) {
  return exportKinds()[static_cast<std::size_t>(format)];
}

/// What to export, and where.
struct ExportTarget {
  ExportFormat format = ExportFormat::Pack;
  QString path;
  Axes axes = axesPresets().front();
  int lod = 0;  ///< The mesh LOD to export.
  // Options for a pack:
  bool hasMeshes = true;
  bool hasClipData = true;
  // Options for an animated crowd. Its time range is in seconds.
  bool hasLevel = false;
  double start = 0;
  double seconds = 10;
};

struct ExportedFile {
  QString path;
  Bytes content;
};
using ExportedFiles = std::vector<ExportedFile>;

/// Writes a target's files, and returns their total size. `build` must have a pack, and `run` must
/// use that pack. It writes nothing when it is cancelled, or would overwrite `levelPath` or another
/// file that the level is made from.
Result<std::size_t> exportTo(const ExportTarget& target, const Compilation& build,
                             const Scenario& run, const QString& levelPath, const Job& job);

}  // namespace throng::inline exporters
