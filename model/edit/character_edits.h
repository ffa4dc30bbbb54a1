#pragma once

#include "model/document/transaction.h"
#include "simcore/base/bounds.h"
#include "simcore/types/appearance.h"
#include "simcore/types/objects/character.h"

namespace throng::inline model {

/// Returns the character. For the mannequin's empty id, it makes one with no file, and gives it to
/// every archetype that has none.
Id editableCharacter(Transaction& edit, const Id& character);

/// Writes the entry of `clips` that is called `name`, or adds it. Its body parts are left alone.
void setClip(Transaction& edit, const Id& character, const std::string& name,
             const ClipSource& clip);

/// Corrects one bone of a character, or with `clip` of that clip's file. With no `root`, the
/// correction is forgotten.
void correctBone(Transaction& edit, const Id& character, const std::string& clip,
                 const std::string& bone, const std::optional<BodyPartRoot>& root);

/// Writes an entry of `materials`, or removes it if it has no textures and no tints.
void setMaterial(Transaction& edit, const Id& character, const MaterialVariety& material);
/// Returns tints for clothes, which can be told apart from a distance.
std::vector<std::string> usualPalette();
/// Adds five builds from slight to heavy, where the character lacks their names.
void addUsualBuilds(Transaction& edit, const Id& character);

/// Names one choice in an archetype's `attachments`.
struct PropPlace {
  std::size_t set = 0;
  std::size_t choice = 0;

  bool operator==(const PropPlace&) const = default;
};

/// Adds a prop to the set on a socket. A new set also gets a choice of nothing.
PropPlace addProp(Transaction& edit, const Id& archetype, const std::string& socket, Value prop);
/// Removes a prop, and its set if that has no other. Returns it.
Value removeProp(Transaction& edit, const Id& archetype, PropPlace place);
/// Writes a prop's position, rotation and scale.
void setPropFit(Transaction& edit, const Id& archetype, PropPlace place,
                const AttachmentChoice& fit);
/// Puts the top of a prop in the hand that holds it, and lets it hang.
void hangProp(Transaction& edit, const Id& archetype, PropPlace place, const Bounds& bounds);

}  // namespace throng::inline model
