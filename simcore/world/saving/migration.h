#pragma once

#include "simcore/world/saving/saved_world.h"

namespace throng {

class ArchiveReader;

// Reads what Throng 0.1 wrote: recordings of version 1, and saves of version 2. These held the
// runtime's structs as they lay in memory, with indices in place of ids.

GameRecording readRecordingV1(ArchiveReader& reader);

/// Takes the save's indices to be those of this pack's lists. For another pack than the one that
/// made the save, that is refused unless the two have the same objects as far as can be told.
Result<SavedWorld> readSavedWorldV2(ArchiveReader& reader, const Pack& pack,
                                    const std::vector<SavedIdList>& idLists);

}  // namespace throng
