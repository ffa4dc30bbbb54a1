#pragma once

#include <span>

#include "model/document/transaction.h"

namespace throng::inline model {

/// A ready-made group of objects that work together.
struct Setup {
  const char* name;
  const char* summary;
  std::string_view typeName;  ///< The type of its main object.
  /// Returns the added objects, the main one first. Agents approach from the side `yaw` faces.
  Ids (*add)(Transaction& edit, Vec3 spot, float yaw);
  const char* icon = nullptr;  ///< Overrides its type's icon.
  bool joins = false;          ///< Whether a copy is connected to the nearest destination at once.
};

std::span<const Setup> setups();

}  // namespace throng::inline model
