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
    /// By a hash of the question. A behaviour's answer is kept unless it is to stand and go on. A
    /// sight test's is kept only when the level's geometry would have said otherwise.
    std::map<std::uint64_t, Answer> answers;

    static auto members(auto& self) { return std::tie(self.inputs, self.answers); }
  };

  /// The packs that the game had before its last, which the level no longer gives.
  struct EarlierPacks {
    struct Reload {
      Tick tick = 0;  ///< The pack was replaced before the step from this tick.
      std::uint64_t identity = 0;
      std::vector<std::uint64_t> sections;  ///< Their hashes, in the order of a `Pack`'s.

      static auto members(auto& self) { return std::tie(self.tick, self.identity, self.sections); }
    };

    std::vector<Reload> reloads;
    std::map<std::uint64_t, Bytes> sections;

    static auto members(auto& self) { return std::tie(self.reloads, self.sections); }
  };

  std::uint64_t pack = 0;  ///< The identity of the last pack, as it was exported.
  std::uint64_t seed = 0;
  std::int32_t tickRate = 0;  ///< 0 when it is not known, and so is taken to be the pack's.
  Tick end = 0;
  std::vector<std::string> behaviors;  ///< The classes that the game registered.
  std::map<Tick, Step> steps;          ///< By the tick that each starts from.
  /// A hash of who was where, once a second and at the end. It does not depend on how the runtime
  /// keeps its state, so any version can tell whether its run is the same. Throng 0.1 kept none.
  std::map<Tick, std::uint64_t> digests;

  EarlierPacks earlier;  ///< Not among its `members`, which are as version 2 has them.

  /// Forgets all that happened in the steps from this tick on.
  void cutAt(Tick tick);
  /// Converts one of its ticks for a pack that may have another tick rate.
  Tick tickIn(const Pack& played, Tick tick) const;
  Tick endIn(const Pack& played) const { return tickIn(played, end); }
  bool canBeCompared() const { return !digests.empty(); }

  static auto members(auto& self) {
    return std::tie(self.pack, self.seed, self.tickRate, self.end, self.behaviors, self.steps,
                    self.digests);
  }
};

using RecordingPtr = std::shared_ptr<const GameRecording>;

Bytes encodeRecording(const GameRecording& recording);
/// Encodes the part of a recording from a tick on. Pieces that are put end to end make a recording,
/// in which each replaces what those before it have from its start on.
Bytes encodePiece(const GameRecording& piece, Tick start);
/// Any bytes are safe. The inputs are checked as they are played.
Result<RecordingPtr> decodeRecording(ByteView bytes);

}  // namespace throng
