#pragma once

#include <QByteArray>
#include <QString>

#include "simcore/base/result.h"

namespace throng {

/// A glTF or GLB file written again without the valid features that Assimp misreads or crashes on:
/// attributes and keys that are not floats, and skins with no inverse bind matrices. It is empty
/// when the file needs no repair, or is of another kind.
Result<QByteArray> repairGltf(const QString& path);

}  // namespace throng
