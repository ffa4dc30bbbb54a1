#pragma once

#include <map>
#include <memory>

#include "simcore/world/input.h"

namespace throng {

/// All that a game did to a world, from its start. With the pack, it gives the same run again.
struct GameRecording {
  /// What one of the game's callbacks said.
  struct Answer {
    Bool isDone;
    Vec2 velocity{0};
  };

  struct Step {
    std::vector<Input> inputs;
    /// By a hash of the question. A behaviour's is kept unless it is to stand and go on, and a
    /// sight test's only when the level's geometry would have said otherwise.
    std::map<std::uint64_t, Answer> answers;

    static auto members(auto& self) { return std::tie(self.inputs, self.answers); }
  };

  std::uint64_t pack = 0;  ///< Its identity.
  std::uint64_t seed = 0;
  std::vector<std::string> behaviors;  ///< The classes that the game registered.
  std::map<Tick, Step> steps;          ///< By the tick that each starts from.
  /// The world's, once a second and at the end.
  std::map<Tick, std::uint64_t> hashes;

  Tick end() const { return hashes.empty() ? 0 : std::max(hashes.rbegin()->first, 0); }

  static auto members(auto& self) {
    return std::tie(self.pack, self.seed, self.behaviors, self.steps, self.hashes);
  }
};

using RecordingPtr = std::shared_ptr<const GameRecording>;

Bytes encodeRecording(const GameRecording& recording);
/// Any bytes are safe. Its inputs are checked as they are played.
Result<RecordingPtr> decodeRecording(ByteView bytes);

}  // namespace throng
