#include "simcore/world/recording.h"

#include "simcore/base/archive.h"
#include "simcore/world/saving/migration.h"

namespace throng {
namespace {

constexpr ArchiveKind recordingKind{
    .magic = "THRONGRC", .version = 3, .oldestVersion = 1, .name = "recording"};

/// A piece is these letters, its start and its length, and then a recording.
constexpr std::string_view pieceMagic = "THRONGRP";

struct PieceHeader {
  std::array<char, 8> magic{};
  Tick start = 0;
  std::uint32_t size = 0;
};

Result<GameRecording> decodeWhole(ByteView bytes) {
  auto reader = ArchiveReader::open(bytes, recordingKind);
  if (!reader) {
    return reader.error();
  }
  GameRecording recording;
  if (reader->version() == 1) {
    recording = readRecordingV1(*reader);
  } else {
    reader->readSchema();
    reader->read(recording);
  }
  if (reader->version() >= 3) {
    reader->read(recording.earlier);
  }
  const Status status = reader->finish();
  return status ? Result<GameRecording>(std::move(recording)) : status.error();
}

void append(GameRecording& whole, GameRecording piece, Tick start) {
  whole.cutAt(start);
  whole.steps.merge(piece.steps);
  whole.digests.merge(piece.digests);
  whole.earlier.sections.merge(piece.earlier.sections);
  std::ranges::move(piece.earlier.reloads, std::back_inserter(whole.earlier.reloads));
  std::tie(whole.pack, whole.seed, whole.tickRate, whole.end, whole.behaviors) =
      std::tie(piece.pack, piece.seed, piece.tickRate, piece.end, piece.behaviors);
}

/// A game that crashes may leave half of a last piece, and the rest must still play.
Result<GameRecording> decodePieces(ByteView bytes) {
  std::optional<GameRecording> whole;
  for (PieceHeader header; bytes.size() >= sizeof header; bytes = bytes.subspan(header.size)) {
    std::memcpy(static_cast<void*>(&header), bytes.data(), sizeof header);
    bytes = bytes.subspan(sizeof header);
    if (!std::ranges::equal(header.magic, pieceMagic)) {
      return Error{"the recording is damaged: one of its pieces has no header"};
    }
    if (header.size > bytes.size()) {
      break;
    }
    Result<GameRecording> piece = decodeWhole(bytes.first(header.size));
    if (!piece) {
      return piece;
    }
    if (whole ? header.start > whole->end : header.start != -never) {
      return Error{"the recording lacks a piece: it has nothing just before tick " +
                   std::to_string(header.start)};
    }
    append(whole ? *whole : whole.emplace(), std::move(*piece), header.start);
  }
  return whole ? Result<GameRecording>(std::move(*whole))
               : Error{"the recording is cut short in its first piece"};
}

}  // namespace

void GameRecording::cutAt(Tick tick) {
  steps.erase(steps.lower_bound(tick), steps.end());
  digests.erase(digests.upper_bound(tick), digests.end());
}

Tick GameRecording::tickIn(const Pack& played, Tick tick) const {
  const std::int64_t scaled =
      tickRate > 0 ? std::int64_t{tick} * played.settings.tickRate / tickRate : tick;
  return static_cast<Tick>(std::clamp<std::int64_t>(scaled, -never, never));
}

Bytes encodeRecording(const GameRecording& recording) {
  return ArchiveWriter(recordingKind).write(recording, recording.earlier).finish();
}

Bytes encodePiece(const GameRecording& piece, Tick start) {
  Bytes bytes = encodeRecording(piece);
  PieceHeader header{.start = start, .size = static_cast<std::uint32_t>(bytes.size())};
  std::ranges::copy(pieceMagic, header.magic.begin());
  std::memcpy(&*bytes.insert(bytes.begin(), sizeof header, 0), &header, sizeof header);
  return bytes;
}

Result<RecordingPtr> decodeRecording(ByteView bytes) {
  const bool isInPieces = bytes.size() >= pieceMagic.size() &&
                          std::ranges::equal(bytes.first(pieceMagic.size()), pieceMagic);
  Result<GameRecording> recording = isInPieces ? decodePieces(bytes) : decodeWhole(bytes);
  return recording ? Result<RecordingPtr>(std::make_shared<GameRecording>(std::move(*recording)))
                   : recording.error();
}

}  // namespace throng
