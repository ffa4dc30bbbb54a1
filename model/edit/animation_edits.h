#pragma once

#include "model/document/transaction.h"
#include "simcore/types/character.h"

namespace throng {

void toggleBodyPart(Transaction& edit, const Id& mask, BodyPart part);
void toggleStartBone(Transaction& edit, const Id& mask, const std::string& bone);
/// With no weight, the bones go back to what parts and start bones give them.
void setBoneWeights(Transaction& edit, const Id& mask, const std::vector<std::string>& bones,
                    std::optional<double> weight);

/// Names it after the bone.
void addSocket(Transaction& edit, const Id& character, const std::string& bone);
void moveSocket(Transaction& edit, const Id& character, const std::string& socket, Vec3 position);

}  // namespace throng
