#include "simcore/pack/level_edits.h"

#include <set>

#include "simcore/base/text.h"
#include "simcore/pack/object_section.h"
#include "simcore/types/fields/rewrite.h"
#include "simcore/types/player_state.h"

namespace throng {
namespace {

/// A turn about the vertical, and a move.
class Shift {
 public:
  Shift(Vec3 from, float fromYaw, const Siting& to)
      : from_(from), to_(to.position), turn_(wrapDegrees(to.yaw - fromYaw)) {}

  Vec3 of(Vec3 point) const {
    const Vec2 ahead = directionOfYaw(turn_);
    const Vec3 offset = point - from_;
    return to_ + atHeight(ahead * offset.z - perpendicular(ahead) * offset.x, offset.y);
  }
  float ofYaw(float yaw) const { return wrapDegrees(yaw + turn_); }

  void apply(PackedObject& object) const {
    for (const char* key : {"position", "rotation"}) {
      if (const Field* field = object.type->fields->child(key)) {
        object.values.emplace(key, field->defaultValue);
      }
    }
    rewriteMembers(*object.type->fields, object.values, [&](const Field& field, Value& value) {
      if (field.kind == FieldKind::Point) {
        value = Value(of(value.vector()));
      } else if (&field == object.type->fields->child("rotation")) {
        value = Value(Vec3(value.vector().x, ofYaw(value.vector().y), value.vector().z));
      } else if (field.key == "stops") {
        for (Value& stop : value.editList()) {
          Value& facing = stop.editMap()["facing"];
          facing = double{ofYaw(static_cast<float>(facing.number()))};
        }
      }
      return true;
    });
  }

 private:
  Vec3 from_;
  Vec3 to_;
  float turn_;
};

bool isInLevel(Vec3 position) {
  return glm::length(position) <= 90000;
}

/// Whether an object has shaped the navmesh, and so can be nowhere else.
bool isBaked(const Pack& pack, std::string_view id) {
  const Index volume = findById(pack.volumes, id);
  const Index lane = findById(pack.lanes, id);
  return (volume != noIndex && pack.volumes[volume].isZone()) ||
         (lane != noIndex && pack.lanes[lane].oneWay);
}

/// Returns the level's copy that a name stands for, or null.
const PrefabCopy* findModel(const Pack& original, std::string_view name) {
  auto found = std::ranges::find(original.copies, name, &PrefabCopy::id);
  found = found != original.copies.end()
              ? found
              : std::ranges::find(original.copies, name, &PrefabCopy::prefab);
  return found != original.copies.end() ? &*found : nullptr;
}

/// People must be able to walk up to a seat or a post, so a solid that holds one is left out.
bool isWalkedInto(const Pack& pack, const PrefabCopy& copy, const Obstacle& solid) {
  const auto holds = [&](Vec3 point) { return solid.gapTo(flat(point)) < 0.1F; };
  return std::ranges::any_of(pack.destinations, [&](const Destination& destination) {
    return isMemberId(destination.id, copy.id) &&
           std::ranges::any_of(destination.slots,
                               [&](const Seat& seat) { return holds(destination.placeOf(seat)); });
  });
}

void addFixtures(Pack& pack, const PrefabCopy& copy) {
  for (const auto& [base, yaw, size] : copy.solids) {
    const Obstacle solid{.position = base,
                         .height = size.y,
                         .half = glm::clamp(flat(size) / 2.0F, 0.005F, 100.0F),
                         .heading = directionOfYaw(yaw)};
    const bool isInTheWay = base.y + size.y > copy.position.y + pack.settings.maxClimb &&
                            base.y < copy.position.y + headHeight;
    if (isInTheWay && !isWalkedInto(pack, copy, solid)) {
      pack.fixtures.push_back(solid);
    }
  }
}

/// Edits the objects of one pack.
class ObjectEditor {
 public:
  explicit ObjectEditor(ObjectSection section)
      : section_(std::move(section)), exported_(section_.objects) {}

  /// Whatever leads to a member of the model leads to its twin too.
  void place(const PrefabCopy& model, const Siting& placement) {
    const Shift shift(model.position, model.yaw, placement);
    const auto twinOf = [&](const std::string& id) {
      return placement.id + id.substr(model.id.size());
    };
    for (std::size_t index = 0; index < exported_.size(); ++index) {
      if (isMemberId(exported_[index].id, model.id)) {
        PackedObject twin = exported_[index];
        twin.id = twinOf(twin.id);
        shift.apply(twin);
        rewriteMembers(*twin.type->fields, twin.values, [&](const Field& field, Value& value) {
          if (field.kind == FieldKind::Reference && isMemberId(value.text(), model.id)) {
            value = twinOf(value.text());
          }
          return true;
        });
        section_.objects.push_back(std::move(twin));
        continue;
      }
      for (const char* key : {"nextDestinations", "destinations"}) {
        const auto ways = exported_[index].values.find(key);
        for (const Value& way : ways != exported_[index].values.end()
                                    ? std::span(ways->second.list())
                                    : std::span<const Value>()) {
          if (isMemberId(way.text(), model.id)) {
            section_.objects[index].values[key].editList().emplace_back(twinOf(way.text()));
          }
        }
      }
    }
    PrefabCopy& copy = section_.copies.emplace_back(
        PrefabCopy{placement.id, model.prefab, placement.position, placement.yaw});
    for (const PrefabCopy::Solid& solid : model.solids) {
      copy.solids.push_back({shift.of(solid.base), shift.ofYaw(solid.yaw), solid.size});
    }
  }

  /// Archetypes, behaviours and the like stay, since people may still have them.
  void remove(const std::string& copy) {
    std::erase_if(section_.copies, [&](const PrefabCopy& other) {
      return other.id == copy || isMemberId(other.id, copy);
    });
    std::erase_if(section_.objects, [&](const PackedObject& object) {
      return isMemberId(object.id, copy) && isPartOfLayout(object);
    });
  }

  void move(const Siting& placement) {
    PackedObject* object = find(placement.id);
    if (object == nullptr) {
      return;
    }
    const Shift shift(object->values["position"].vector(), object->values["rotation"].vector().y,
                      placement);
    std::erase_if(object->values, [](const auto& member) { return member.second.isNull(); });
    for (std::set<PackedObject*> seen; object != nullptr && seen.insert(object).second;) {
      shift.apply(*object);
      const auto next = object->values.find(seen.size() == 1 ? "queueHead" : "nextQueuePosition");
      object = next != object->values.end() ? find(next->second.text()) : nullptr;
    }
  }

  /// Drops the references to what has gone.
  Bytes finish() {
    std::ranges::sort(section_.objects, {}, &PackedObject::id);
    std::ranges::sort(section_.copies, {}, &PrefabCopy::id);
    for (PackedObject& object : section_.objects) {
      rewriteMembers(*object.type->fields, object.values, [&](const Field& field, Value& value) {
        return field.kind != FieldKind::Reference || value.text().empty() ||
               findById(section_.objects, value.text()) != noIndex;
      });
    }
    return encodeObjectSection(section_);
  }

 private:
  static bool isPartOfLayout(const PackedObject& object) {
    return object.type->hasRole(role::placed) || object.type->hasRole(role::node) ||
           object.type->hasRole(role::vehicle) || object.type->hasRole(role::path);
  }

  PackedObject* find(const std::string& id) {
    const auto found = std::ranges::find(section_.objects, id, &PackedObject::id);
    return found != section_.objects.end() ? &*found : nullptr;
  }

  ObjectSection section_;
  std::vector<PackedObject> exported_;
};

}  // namespace

void LevelEdits::place(const Siting& copy) {
  remove(copy.id);
  std::erase(removed, copy.id);
  copies.push_back(copy);
}

void LevelEdits::remove(const std::string& copy) {
  std::erase_if(moves, [&](const Siting& moved) { return isMemberId(moved.id, copy); });
  if (std::erase_if(copies, [&](const Siting& placed) { return placed.id == copy; }) == 0 &&
      std::ranges::count(removed, copy) == 0) {
    removed.push_back(copy);
  }
}

void LevelEdits::move(const Siting& object) {
  std::erase_if(moves, [&](const Siting& moved) { return moved.id == object.id; });
  moves.push_back(object);
}

Status checkMove(const Pack& pack, const std::string& id, Vec3 position) {
  if (findById(pack.places, id) == noIndex) {
    return Error{inQuotes(id) + " has no position"};
  }
  if (isBaked(pack, id)) {
    return Error{inQuotes(id) + " is baked into the navmesh, so it cannot be moved"};
  }
  const Index destination = findById(pack.destinations, id);
  const bool needsGround = destination != noIndex && !pack.destinations[destination].isArea;
  if (!isInLevel(position) || (needsGround && !pack.navMesh->snapMarker(position).isValid())) {
    return Error{needsGround ? "a destination must be within 2 m of the navmesh"
                             : "the position is not within 90 km of the level's origin"};
  }
  return {};
}

Status checkPlacing(const Pack& pack, const Siting& copy) {
  const Pack& original = pack.original ? *pack.original : pack;
  const PrefabCopy* model = findModel(original, copy.prefab);
  if (model == nullptr) {
    return Error{"the level has no copy of a prefab " + inQuotes(copy.prefab)};
  }
  const auto clashes = [&](const auto& other) {
    return other.id == copy.id || isMemberId(other.id, copy.id);
  };
  if (copy.id.empty() || copy.id.find('/') != std::string::npos ||
      std::ranges::any_of(original.objects, clashes) ||
      std::ranges::any_of(original.copies, clashes)) {
    return Error{"a copy needs an id with no slash that the level does not have, and " +
                 inQuotes(copy.id) + " is not one"};
  }
  for (const ObjectHeader& object : original.objects) {
    if (isMemberId(object.id, model->id) &&
        (isBaked(original, object.id) || object.type->hasRole(role::character))) {
      return Error{inQuotes(object.id) +
                   " is baked into the pack, so its prefab cannot be placed in a game"};
    }
  }
  return isInLevel(copy.position) ? Status()
                                  : Error{"the position is not within 90 km of the level's origin"};
}

Result<PackPtr> editPack(const PackPtr& original, const LevelEdits& edits) {
  if (edits == LevelEdits()) {
    return original;
  }
  const auto isSane = [](const Siting& placement) {
    return isInLevel(placement.position) && std::abs(placement.yaw) <= 1e6F;
  };
  ObjectEditor editor(std::move(*decodeObjectSection(original->sections.front()->bytes)));
  std::set<std::string> placed;
  for (const Siting& copy : edits.copies) {
    if (isSane(copy) && checkPlacing(*original, copy) && placed.insert(copy.id).second) {
      editor.place(*findModel(*original, copy.prefab), copy);
    }
  }
  for (const std::string& copy : edits.removed) {
    editor.remove(copy);
  }
  for (const Siting& object : edits.moves) {
    if (isSane(object) && !isBaked(*original, object.id)) {
      editor.move(object);
    }
  }
  std::vector<SectionPtr> sections = original->sections;
  sections.front() = std::make_shared<Section>(SectionKind::Objects, editor.finish());
  auto pack = loadSections(sections, *original);
  if (!pack) {
    return pack.error();
  }
  Pack& edited = **pack;
  edited.original = original;
  edited.edits = edits;
  for (const PrefabCopy& copy : edited.copies) {
    if (placed.contains(copy.id)) {
      addFixtures(edited, copy);
    }
  }
  return PackPtr(*pack);
}

}  // namespace throng
