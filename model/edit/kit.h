#pragma once

#include "model/document/transaction.h"

namespace throng {

/// Puts a set-up together in its own coordinates, in which people come from +Z.
class Kit {
 public:
  Kit(Transaction& edit, Vec3 spot, float yaw) : edit_(edit), spot_(spot), yaw_(yaw) {}

  Vec3 inLevel(Vec3 own) const;
  Id add(std::string_view typeName, const char* name, Vec3 position, Value::Map values = {},
         float yaw = 0);
  /// `base` is the middle of its underside.
  Id block(const char* name, Vec3 base, Vec3 size, const char* color, Value::Map values = {},
           float yaw = 0);
  Id link(const char* name, Vec3 from, Vec3 to, Value::Map values);

  /// What has been added, in that order.
  Ids ids;

 private:
  Transaction& edit_;
  Vec3 spot_;
  float yaw_;
};

/// The level's object that has this role and name, which is made if there is none.
Id findOrCreate(Transaction& edit, std::string_view role, std::string_view typeName,
                const char* name, Value::Map values);

}  // namespace throng
