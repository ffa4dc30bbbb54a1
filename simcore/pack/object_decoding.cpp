#include <optional>

#include <sections_generated.h>

#include "simcore/base/text.h"
#include "simcore/pack/object_section.h"
#include "simcore/types/fields/check.h"
#include "simcore/types/runtime_types.h"

namespace throng {
namespace {

using Values = flatbuffers::Vector<flatbuffers::Offset<fb::Value>>;

/// Decodes values within a budget. Tables can share a string, so a small section could decode to
/// any size. The encoder never shares strings, so the budget is the section's size in bytes.
class Decoder {
 public:
  explicit Decoder(std::size_t sectionSize) : budget_(sectionSize) {}

  bool isOverBudget() const { return spent_ > budget_; }

  std::string text(const flatbuffers::String* packed) {
    spent_ += flatbuffers::VectorLength<char>(packed);
    return isOverBudget() ? std::string() : flatbuffers::GetString(packed);
  }

  std::vector<float> numbers(const flatbuffers::Vector<float>& packed) {
    spent_ += packed.size();
    return isOverBudget() ? std::vector<float>() : std::vector<float>(packed.begin(), packed.end());
  }

  Value::Map members(const Values* packed) {
    Value::Map map;
    for (std::size_t index = 0; index < flatbuffers::VectorLength(packed); ++index) {
      map.emplace(text(packed->Get(index)->key()), value(*packed->Get(index)));
    }
    return map;
  }

 private:
  Value value(const fb::Value& packed) {
    Value::List items;
    switch (packed.kind()) {
      case fb::ValueKind::Flag:
        return packed.number() != 0;
      case fb::ValueKind::Number:
        return packed.number();
      case fb::ValueKind::Text:
        return text(packed.text());
      case fb::ValueKind::Map:
        return members(packed.children());
      case fb::ValueKind::List:
        for (std::size_t index = 0; index < flatbuffers::VectorLength(packed.children()); ++index) {
          items.push_back(value(*packed.children()->Get(index)));
        }
        return items;
    }
    return {};
  }

  std::size_t budget_;
  std::size_t spent_ = 0;
};

std::optional<PrefabCopy> decodeCopy(Decoder& decoder, const fb::Copy& packed) {
  constexpr std::size_t stride = 7;
  const std::vector<float> at = decoder.numbers(*packed.placement());
  const std::vector<float> boxes = decoder.numbers(*packed.solids());
  const auto isSane = [](float number) { return std::abs(number) <= 1e6F; };
  if (at.size() != 4 || boxes.size() % stride != 0 || !std::ranges::all_of(at, isSane) ||
      !std::ranges::all_of(boxes, isSane)) {
    return std::nullopt;
  }
  PrefabCopy copy{
      decoder.text(packed.id()), decoder.text(packed.prefab()), {at[0], at[1], at[2]}, at[3]};
  for (std::size_t first = 0; first < boxes.size(); first += stride) {
    const std::span box(&boxes[first], stride);
    copy.solids.push_back({{box[0], box[1], box[2]}, box[3], {box[4], box[5], box[6]}});
  }
  return copy;
}

std::optional<std::string> findFault(const ObjectSection& section, const Field* field,
                                     const Value& value) {
  if (field == nullptr) {
    return "is not known to this runtime";
  }
  if (const auto mismatch = findMismatch(*field, value)) {
    return mismatch->message;
  }
  if (field->kind != FieldKind::Reference || value.text().empty()) {
    return std::nullopt;
  }
  const auto target =
      std::ranges::lower_bound(section.objects, value.text(), {}, &PackedObject::id);
  if (target == section.objects.end() || target->id != value.text() ||
      !target->type->hasRole(field->target)) {
    return "refers to " + inQuotes(value.text()) + ", which is no " + field->target;
  }
  return std::nullopt;
}

Status checkValues(const ObjectSection& section, const PackedObject& object) {
  Status status;
  visitMembers(*object.type->fields, object.values,
               [&](const Field* field, const Value& value, const std::string& path) {
                 if (const auto fault = findFault(section, field, value); fault && status) {
                   status = Error{std::string(object.type->name) + " " + inQuotes(object.id) +
                                  ": " + path + " " + *fault};
                 }
               });
  return status;
}

}  // namespace

Result<ObjectSection> decodeObjectSection(ByteView bytes) {
  const Error malformed{"the object section is malformed"};
  constexpr unsigned deepest = 16;
  const auto mostTables = static_cast<unsigned>(bytes.size() / sizeof(flatbuffers::soffset_t));
  flatbuffers::Verifier verifier(bytes.data(), bytes.size(), deepest, mostTables);
  if (!verifier.VerifyBuffer<fb::ObjectSection>()) {
    return malformed;
  }
  const auto* packed = flatbuffers::GetRoot<fb::ObjectSection>(bytes.data());
  Decoder decoder(bytes.size());
  ObjectSection section{.settings = decoder.members(packed->settings())};
  for (const fb::Object* object : *packed->objects()) {
    std::string id = decoder.text(object->id());
    const std::string typeName = decoder.text(object->type());
    const ObjectType* type = findType(runtimeTypes(), typeName);
    Value::Map values = decoder.members(object->properties());
    if (decoder.isOverBudget() ||
        id <= (section.objects.empty() ? "" : section.objects.back().id)) {
      return malformed;
    }
    if (type == nullptr) {
      return Error{inQuotes(id) + " has the type " + inQuotes(typeName) +
                   ", which is not known to this runtime"};
    }
    section.objects.push_back({std::move(id), type, std::move(values)});
  }

  for (std::size_t index = 0; index < flatbuffers::VectorLength(packed->copies()); ++index) {
    std::optional<PrefabCopy> copy = decodeCopy(decoder, *packed->copies()->Get(index));
    if (!copy || decoder.isOverBudget() ||
        copy->id <= (index == 0 ? "" : section.copies.back().id)) {
      return malformed;
    }
    section.copies.push_back(std::move(*copy));
  }
  Status status = checkValues(section, {"settings", &settingsType(), section.settings});
  for (auto object = section.objects.begin(); status && object != section.objects.end(); ++object) {
    status = checkValues(section, *object);
  }
  if (!status) {
    return status.error();
  }
  return section;
}

}  // namespace throng
