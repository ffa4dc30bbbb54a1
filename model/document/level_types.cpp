#include "model/document/level_types.h"

#include "model/document/geometry_types.h"
#include "simcore/fields/describe.h"
#include "simcore/types/runtime_types.h"

namespace throng {

const std::vector<ObjectType>& levelTypes() {
  static const std::vector<ObjectType> types = [] {
    std::vector<ObjectType> all = runtimeTypes();
    all.push_back(describeType<Block>("A simple solid, for blocking out a level.",
                                      {role::placed, role::geometry}));
    all.push_back(
        describeType<Mesh>("Level geometry from a model file.", {role::placed, role::geometry}));
    return all;
  }();
  return types;
}

}  // namespace throng
