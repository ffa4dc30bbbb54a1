#pragma once

#include <QString>

#include "simcore/world/recording.h"

namespace throng::inline model {

constexpr const char* recordingExtension = ".throngrec";

/// An error starts with the path.
Result<RecordingPtr> loadRecording(const QString& path);

}  // namespace throng::inline model
