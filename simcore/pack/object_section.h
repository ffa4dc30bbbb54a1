#pragma once

#include "simcore/base/hash.h"
#include "simcore/base/result.h"
#include "simcore/pack/prefab_copy.h"
#include "simcore/types/fields/object_type.h"

namespace throng {

struct PackedObject {
  std::string id;
  const ObjectType* type = nullptr;
  Value::Map values;
};

struct ObjectSection {
  Value::Map settings;
  std::vector<PackedObject> objects;  ///< Sorted by id, as the next are.
  std::vector<PrefabCopy> copies;
};

Bytes encodeObjectSection(const ObjectSection& section);

/// Decodes and checks the objects. Every value in the result fits its field, and every reference
/// leads to an object with the right role.
Result<ObjectSection> decodeObjectSection(ByteView bytes);

}  // namespace throng
