#include "simcore/world/recording.h"

#include "simcore/base/archive.h"
#include "simcore/world/saving/migration.h"

namespace throng {
namespace {

constexpr ArchiveKind recordingKind{
    .magic = "THRONGRC", .version = 2, .oldestVersion = 1, .name = "recording"};

}  // namespace

Tick GameRecording::tickIn(const Pack& played, Tick tick) const {
  const std::int64_t scaled =
      tickRate > 0 ? std::int64_t{tick} * played.settings.tickRate / tickRate : tick;
  return static_cast<Tick>(std::clamp<std::int64_t>(scaled, -never, never));
}

Bytes encodeRecording(const GameRecording& recording) {
  return ArchiveWriter(recordingKind).write(recording).finish();
}

Result<RecordingPtr> decodeRecording(ByteView bytes) {
  auto reader = ArchiveReader::open(bytes, recordingKind);
  if (!reader) {
    return reader.error();
  }
  auto recording = std::make_shared<GameRecording>();
  if (reader->version() == 1) {
    *recording = readRecordingV1(*reader);
  } else {
    reader->readSchema();
    reader->read(*recording);
  }
  if (const Status status = reader->finish(); !status) {
    return status.error();
  }
  return RecordingPtr(recording);
}

}  // namespace throng
