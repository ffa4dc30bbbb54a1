#include <sections_generated.h>

#include "simcore/pack/object_section.h"

namespace throng {
namespace {

using Builder = flatbuffers::FlatBufferBuilder;
using EncodedValues = flatbuffers::Offset<flatbuffers::Vector<flatbuffers::Offset<fb::Value>>>;
using Text = flatbuffers::Offset<flatbuffers::String>;

EncodedValues encodeMembers(Builder& builder, const Value::Map& members);

flatbuffers::Offset<fb::Value> encode(Builder& builder, Text key, const Value& value) {
  if (value.isFlag()) {
    return fb::CreateValue(builder, key, fb::ValueKind::Flag, value.flag() ? 1 : 0);
  }
  if (value.isNumber()) {
    return fb::CreateValue(builder, key, fb::ValueKind::Number, value.number());
  }
  if (value.isText()) {
    return fb::CreateValue(builder, key, fb::ValueKind::Text, 0,
                           builder.CreateString(value.text()));
  }
  if (value.isMap()) {
    return fb::CreateValue(builder, key, fb::ValueKind::Map, 0, {},
                           encodeMembers(builder, value.map()));
  }
  std::vector<flatbuffers::Offset<fb::Value>> items;
  for (const Value& item : value.list()) {
    items.push_back(encode(builder, {}, item));
  }
  return fb::CreateValue(builder, key, fb::ValueKind::List, 0, {}, builder.CreateVector(items));
}

EncodedValues encodeMembers(Builder& builder, const Value::Map& members) {
  std::vector<flatbuffers::Offset<fb::Value>> encoded;
  for (const auto& [key, value] : members) {
    encoded.push_back(encode(builder, builder.CreateString(key), value));
  }
  return builder.CreateVector(encoded);
}

}  // namespace

Bytes encodeObjectSection(const ObjectSection& section) {
  Builder builder;
  std::vector<flatbuffers::Offset<fb::Object>> objects;
  for (const PackedObject& object : section.objects) {
    const Text id = builder.CreateString(object.id);
    const Text type = builder.CreateString(object.type->name.data(), object.type->name.size());
    objects.push_back(fb::CreateObject(builder, id, type, encodeMembers(builder, object.values)));
  }
  const EncodedValues settings = encodeMembers(builder, section.settings);
  std::vector<flatbuffers::Offset<fb::Copy>> copies;
  for (const PrefabCopy& copy : section.copies) {
    const std::vector placement = {copy.position.x, copy.position.y, copy.position.z, copy.yaw};
    std::vector<float> solids;
    for (const auto& [base, yaw, size] : copy.solids) {
      solids.insert(solids.end(), {base.x, base.y, base.z, yaw, size.x, size.y, size.z});
    }
    const Text id = builder.CreateString(copy.id);
    const Text prefab = builder.CreateString(copy.prefab);
    const auto packedPlacement = builder.CreateVector(placement);
    copies.push_back(
        fb::CreateCopy(builder, id, prefab, packedPlacement, builder.CreateVector(solids)));
  }
  const auto packedObjects = builder.CreateVector(objects);
  builder.Finish(fb::CreateObjectSection(builder, settings, packedObjects,
                                         copies.empty() ? 0 : builder.CreateVector(copies)));
  return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

}  // namespace throng
