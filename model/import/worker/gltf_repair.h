#pragma once

#include <QByteArray>
#include <QString>

#include "simcore/base/result.h"

namespace throng::inline model {

/// Returns a glTF or GLB file rewritten without the valid features that Assimp misreads or crashes
/// on: attributes and keys that are not floats, and skins with no inverse bind matrices. The result
/// is empty when the file needs no repair, or is of another format.
Result<QByteArray> repairGltf(const QString& path);

}  // namespace throng::inline model
