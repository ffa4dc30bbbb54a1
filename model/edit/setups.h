#pragma once

#include <span>

#include "model/document/transaction.h"

namespace throng {

/// Objects that work together, ready to be put down.
struct Setup {
  const char* name;
  const char* summary;
  std::string_view typeName;  ///< Of its main object.
  /// Gives what it added, the main object first. People come to it from the side that `yaw` faces.
  Ids (*add)(Transaction& edit, Vec3 spot, float yaw);
  const char* icon = nullptr;  ///< In place of its type's.
};

std::span<const Setup> setups();

}  // namespace throng
