#include "simcore/world/recording.h"

#include "simcore/base/archive.h"

namespace throng {
namespace {

constexpr ArchiveKind recordingKind{"THRONGRC", 1, "recording"};

}  // namespace

Bytes encodeRecording(const GameRecording& recording) {
  return ArchiveWriter(recordingKind).write(recording).finish();
}

Result<RecordingPtr> decodeRecording(ByteView bytes) {
  auto reader = ArchiveReader::open(bytes, recordingKind);
  if (!reader) {
    return reader.error();
  }
  auto recording = std::make_shared<GameRecording>();
  if (!reader->readAll(*recording)) {
    return Error{"the recording is malformed"};
  }
  return RecordingPtr(recording);
}

}  // namespace throng
