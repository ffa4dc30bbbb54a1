#pragma once

#include "model/character/placement.h"
#include "simcore/base/result.h"

namespace throng {

/// A character that is ready to play.
struct Actor {
  Rig rig;
  SkinPtr skin;
  Placement placement;  ///< What took it from its file's space.
};

using ActorPtr = std::shared_ptr<const Actor>;

/// With all its own clips. One whose name says nothing is called `fileName`.
Actor makeActor(Puppet puppet, const std::string& fileName);

/// Of its mesh in the reference pose, or with none of its pelvis and the bones below that.
Bounds boundsOf(const Actor& actor);

Actor scaled(Actor actor, float scale);

/// In place of any of the same name.
void addClip(Rig& rig, Clip clip);

/// Adds a clip of the actor's own under another name, or with `source` one from another file.
Status addClip(Actor& actor, const ClipSource& entry, const Puppet* source);

/// Gives the rig the names that an archetype asks for by default, such as "walk" for "Walk_Loop",
/// and the sockets "head", "leftHand", "rightHand" and "carry", where it lacks them and has
/// something that fits.
void addUsualNames(Rig& rig);

}  // namespace throng
