#include "simcore/types/runtime_types.h"

#include "generated/object_types.h"
#include "simcore/types/fields/describe.h"
#include "simcore/types/settings.h"

namespace throng {

const std::vector<ObjectType>& runtimeTypes() {
  static const std::vector<ObjectType> types = [] {
    std::vector<ObjectType> all;
    ObjectTypes::forEach([&]<class T> { all.push_back(describeType<T>()); });
    return all;
  }();
  return types;
}

const ObjectType& settingsType() {
  static const ObjectType type = describeType<Settings>();
  return type;
}

}  // namespace throng
