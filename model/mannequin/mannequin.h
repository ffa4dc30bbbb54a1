#pragma once

#include "model/character/actor.h"

namespace throng {

/// The built-in person, with all its clips.
const ActorPtr& mannequin();

/// Its bones and its recordings, for other characters to take clips from.
const PuppetPtr& mannequinPuppet();

/// A few triangles in its colours, for when it is only a few pixels tall. They follow its pelvis.
const SkinPtr& mannequinSpeck();

/// One of `propFiles`. Null for any other name.
SkinPtr builtInProp(std::string_view name);

}  // namespace throng
