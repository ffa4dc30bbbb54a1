#pragma once

#include <algorithm>
#include <cassert>
#include <span>
#include <string_view>
#include <vector>

#include "simcore/types/fields/field.h"

namespace throng {

/// The names of a script node's inputs or outputs.
using Ports = std::span<const std::string_view>;

template <class T>
concept HasInputs = requires { T::inputs; };
template <class T>
concept HasOutputs = requires { T::outputs; };

/// Returns the port with this name, or the first port for an empty name. Returns an empty string if
/// there is no such port.
inline std::string_view findPort(Ports ports, std::string_view name) {
  const auto found = name.empty() ? ports.begin() : std::ranges::find(ports, name);
  return found != ports.end() ? *found : std::string_view();
}

/// Describes a type of object, which a level file names in the `type` key.
struct ObjectType {
  std::string_view name;
  std::string_view summary;
  std::vector<std::string_view> roles;  ///< The roles in which references can target it.
  const Field* fields = nullptr;
  Ports inputs;
  Ports outputs;

  bool hasRole(std::string_view role) const { return std::ranges::count(roles, role) > 0; }

  /// Builds an object from these values, which must fit their fields. `T` is the struct that this
  /// type was described from.
  template <class T>
  T make(const Value::Map& values, const IndexFinder& findIndex = {}) const {
    assert(name == T::typeName);
    T object;
    storeMembers(&object, *fields, values, findIndex);
    return object;
  }
};

/// Returns the type with this name, or null.
inline const ObjectType* findType(const std::vector<ObjectType>& types, std::string_view name) {
  const auto found = std::ranges::find(types, name, &ObjectType::name);
  return found != types.end() ? &*found : nullptr;
}

}  // namespace throng
