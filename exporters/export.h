#pragma once

#include "exporters/compiler.h"
#include "model/analysis/rehearsal.h"
#include "simcore/base/axes.h"

namespace throng {

enum class ExportFormat { Pack, Json, Gltf, Textures };

/// How a format is named, and which of a target's options count for it.
struct ExportKind {
  ExportFormat format;
  std::string name;  ///< On the command line.
  QString title;
  QString purpose;
  QString tag;  ///< Between the level's name and the extension, in the usual path.
  QString extension;
  bool hasAxes = false;
  bool hasDetail = false;
};

/// In the order of `ExportFormat`.
std::span<const ExportKind> exportKinds();

inline const ExportKind& kindOf(ExportFormat format) {
  return exportKinds()[static_cast<std::size_t>(format)];
}

/// What to export, and where.
struct ExportTarget {
  ExportFormat format = ExportFormat::Pack;
  QString path;
  Axes axes = axesPresets().front();
  int detail = 0;  ///< Which of each mesh's levels.
  // A pack's:
  bool hasMeshes = true;
  bool hasClipData = true;
  // A simulated stretch's:
  double start = 0;
  double seconds = 10;
};

struct ExportedFile {
  QString path;
  Bytes content;
};
using ExportedFiles = std::vector<ExportedFile>;

/// Writes a target's files, and gives their total size. `build` must have a pack, and `run` is of
/// that pack. It writes nothing when it is cancelled, or would overwrite `levelPath` or another
/// file that the level is made from.
Result<std::size_t> exportTo(const ExportTarget& target, const Compilation& build,
                             const Scenario& run, const QString& levelPath, const Job& job);

}  // namespace throng
