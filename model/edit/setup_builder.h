#pragma once

#include "model/document/transaction.h"
#include "model/edit/connections.h"

namespace throng::inline model {

/// Builds a set-up in its local coordinates, in which agents approach from +Z.
class SetupBuilder {
 public:
  SetupBuilder(Transaction& edit, Vec3 spot, float yaw) : edit_(edit), spot_(spot), yaw_(yaw) {}

  Vec3 inLevel(Vec3 own) const;
  Id add(std::string_view typeName, const char* name, Vec3 position, Value::Map values = {},
         float yaw = 0);
  /// `base` is the centre of the block's underside.
  Id block(const char* name, Vec3 base, Vec3 size, const char* color, Value::Map values = {},
           float yaw = 0);
  Id link(const char* name, Vec3 from, Vec3 to, Value::Map values);

  /// The objects added so far, in order.
  Ids ids;

 private:
  Transaction& edit_;
  Vec3 spot_;
  float yaw_;
};

/// Returns the level's object with this role and name, creating it if there is none.
Id findOrCreate(Transaction& edit, std::string_view role, std::string_view typeName,
                const char* name, Value::Map values);

/// Returns a mask for gestures that can be made while sitting or walking.
Id headAndArms(Transaction& edit);

/// Returns a behaviour list with one entry.
inline Value listOf(const Id& behavior) {
  return Value::List(1, Value::Map{{"behavior", behavior}});
}

}  // namespace throng::inline model
