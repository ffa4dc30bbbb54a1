#pragma once

#include "model/character/actor.h"

namespace throng {

/// The built-in person, with all its clips.
const ActorPtr& mannequin();

/// What stands for it where a file is asked for.
constexpr std::string_view mannequinFile = "mannequin";

/// Its bones and its recordings, for other characters to take clips from.
const PuppetPtr& mannequinPuppet();

/// "hat", "bag", "box", "phone", "umbrella" or "openUmbrella". Null for any other name.
SkinPtr builtInProp(std::string_view name);

/// Whether what stands for a file's path is one of these.
inline bool isBuiltIn(std::string_view name) {
  return name == mannequinFile || builtInProp(name) != nullptr;
}

}  // namespace throng
