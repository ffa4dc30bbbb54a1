#pragma once

#include "model/document/transaction.h"
#include "simcore/types/objects/character.h"

namespace throng::inline model {

void toggleBodyPart(Transaction& edit, const Id& mask, BodyPart part);
void toggleStartBone(Transaction& edit, const Id& mask, const std::string& bone);
/// With no weight, the bones revert to the weights that body parts and start bones give them.
void setBoneWeights(Transaction& edit, const Id& mask, const std::vector<std::string>& bones,
                    std::optional<double> weight);

/// Adds a socket that is named after its bone.
void addSocket(Transaction& edit, const Id& character, const std::string& bone);
void moveSocket(Transaction& edit, const Id& character, const std::string& socket, Vec3 position);

}  // namespace throng::inline model
