#pragma once

#include <memory>

#include "simcore/anim/rig.h"
#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng {

/// The mannequin's rig, and then one for each of a pack's characters.
class Rigs {
 public:
  static Result<std::shared_ptr<const Rigs>> load(ByteView section);

  std::uint64_t contentHash() const { return contentHash_; }
  std::span<const Rig> all() const { return rigs_; }
  /// Returns a character's rig, or the mannequin's for `noIndex`.
  const Rig& of(Index character) const { return rigs_[character + 1]; }
  /// Whether the clips have their keys.
  bool hasClipData() const;

 private:
  std::vector<Rig> rigs_;
  std::uint64_t contentHash_ = 0;
};

Bytes encodeRigSection(std::span<const Rig* const> rigs, bool withKeys = true);

}  // namespace throng
