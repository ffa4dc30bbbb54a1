#pragma once

#include <QString>

#include "simcore/world/recording.h"

namespace throng {

constexpr const char* recordingExtension = ".throngrec";

/// An error starts with the path.
Result<RecordingPtr> loadRecording(const QString& path);

}  // namespace throng
