#pragma once

#include "model/character/actor.h"

namespace throng {

/// The built-in person, with all its clips.
const ActorPtr& mannequin();

/// "hat", "bag" or "umbrella". Null for any other name.
SkinPtr builtInProp(std::string_view name);

}  // namespace throng
