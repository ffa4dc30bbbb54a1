#include "model/edit/node_anchors.h"

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "simcore/base/angles.h"

namespace throng::inline model {
namespace {

struct NodePlace {
  Vec3 offset;
  float yaw;
};

std::optional<NodePlace> placeOfNode(const Mesh& mesh, const Shape& shape,
                                     const std::string& name) {
  const auto node = std::ranges::find(shape.emptyNodes, name, &EmptyNode::name);
  if (node == shape.emptyNodes.end()) {
    return {};
  }
  const glm::mat4 place = uprightTransformOf(mesh, shape) * node->transform;
  // Tools disagree on which of a node's axes is up or forward, but X is always to the side.
  return NodePlace{Vec3(place[3]), yawOfDirection({-place[0].z, place[0].x})};
}

void notePlace(Value::Map& anchor, const NodePlace& place) {
  anchor["lastPlace"] = positionValue(place.offset);
  anchor["lastYaw"] = std::round(place.yaw * 10.0) / 10;
}

RecordPtr movedBy(const Level& level, const Id& id, Vec3 shift, float turn) {
  auto record = std::make_shared<Record>(*level.object(id));
  record->values["position"] = positionValue(positionOf(level, id) + shift);
  if (turn != 0) {
    Vec3 rotation = effectiveValue(level, id, "rotation").vector();
    rotation.y = std::remainder(rotation.y + turn, 360.0F);
    record->values["rotation"] = positionValue(rotation);
  }
  return record;
}

}  // namespace

std::vector<std::string> freeNodesOf(const Level& level, const Id& mesh, const Shape& shape) {
  std::set<std::string> taken;
  for (const NodeAnchor& anchor : resolve<Mesh>(level, mesh).anchors) {
    if (level.object(anchor.object.id)) {
      taken.insert(anchor.node);
    }
  }
  std::vector<std::string> names;
  for (const EmptyNode& node : shape.emptyNodes) {
    if (!taken.contains(node.name)) {
      names.push_back(node.name);
    }
  }
  return names;
}

Ids createAtNodes(Transaction& edit, const Id& mesh, const Shape& shape,
                  std::span<const std::string> nodes, std::string_view typeName) {
  const auto own = resolve<Mesh>(edit.level(), mesh);
  Value::List anchors = effectiveValue(edit.level(), mesh, "anchors").list();
  Ids made;
  for (const std::string& node : nodes) {
    if (const auto place = placeOfNode(own, shape, node)) {
      Value::Map values = {
          {"name", node},
          {"position", positionValue(transformPoint(transformOf(own), place->offset))}};
      if (const float yaw = std::remainder(own.yaw() + place->yaw, 360.0F); yaw != 0) {
        values["rotation"] = positionValue({0, yaw, 0});
      }
      made.push_back(createObject(edit, typeName, std::move(values)));
      Value::Map anchor = {{"object", made.back()}, {"node", node}};
      notePlace(anchor, *place);
      anchors.emplace_back(std::move(anchor));
    }
  }
  edit.set(mesh, "anchors", std::move(anchors));
  return made;
}

std::map<Id, RecordPtr> followNodes(const Level& level, const Imports& imports) {
  std::map<Id, RecordPtr> changed;
  for (const Id& id : level.ofType(Mesh::typeName)) {
    const auto mesh = resolve<Mesh>(level, id);
    const ShapePtr shape = shapeOf(level, mesh, imports);
    Value::List anchors = level.object(id)->own("anchors").list();
    // A list that does not fit its field is not resolved, and validation reports it.
    for (std::size_t index = 0;
         shape && anchors.size() == mesh.anchors.size() && index < anchors.size(); ++index) {
      const NodeAnchor& anchor = mesh.anchors[index];
      const auto place = placeOfNode(mesh, *shape, anchor.node);
      if (!place || !level.hasRole(anchor.object.id, role::placed)) {
        continue;
      }
      const Vec3 shift = place->offset - anchor.lastPlace;
      const float turn = std::remainder(place->yaw - anchor.lastYaw, 360.0F);
      if (glm::length(shift) > 0.002F + 1e-6F * glm::length(place->offset) ||
          std::abs(turn) > 0.15F) {
        // A copy of a mesh has the same anchors, and must not move the object again.
        changed.try_emplace(anchor.object.id, movedBy(level, anchor.object.id,
                                                      glm::mat3(transformOf(mesh)) * shift, turn));
        Value::Map entry = anchors[index].map();
        notePlace(entry, *place);
        anchors[index] = std::move(entry);
      }
    }
    if (anchors != level.object(id)->own("anchors").list()) {
      auto record =
          std::make_shared<Record>(*(changed.contains(id) ? changed[id] : level.object(id)));
      record->values["anchors"] = std::move(anchors);
      changed[id] = std::move(record);
    }
  }
  return changed;
}

}  // namespace throng::inline model
