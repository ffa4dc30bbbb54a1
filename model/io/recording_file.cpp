#include "model/io/recording_file.h"

#include "model/io/files.h"

namespace throng::inline model {

Result<RecordingPtr> loadRecording(const QString& path) {
  const auto bytes = readFile(path);
  if (!bytes) {
    return bytes.error();
  }
  const auto recording = decodeRecording(viewOf(*bytes));
  return recording ? recording : fileError(path, recording.error().message);
}

}  // namespace throng::inline model
