#pragma once

#include <algorithm>
#include <cassert>
#include <string_view>
#include <vector>

#include "simcore/fields/field.h"

namespace throng {

/// One value of a level's `type` key.
struct ObjectType {
  std::string_view name;
  std::string_view summary;
  std::vector<std::string_view> roles;  ///< What a reference may take it for.
  const Field* fields = nullptr;

  bool hasRole(std::string_view role) const { return std::ranges::count(roles, role) > 0; }

  /// The struct for these values, which must fit their fields. `T` is the struct that this type
  /// was described from.
  template <class T>
  T make(const Value::Map& values, const IndexFinder& findIndex = {}) const {
    assert(name == T::typeName);
    T object;
    storeMembers(&object, *fields, values, findIndex);
    return object;
  }
};

/// Null when none of `types` has that name.
inline const ObjectType* findType(const std::vector<ObjectType>& types, std::string_view name) {
  const auto found = std::ranges::find(types, name, &ObjectType::name);
  return found != types.end() ? &*found : nullptr;
}

}  // namespace throng
