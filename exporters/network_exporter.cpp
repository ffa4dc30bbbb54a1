#include "exporters/network_exporter.h"

#include "exporters/json_values.h"
#include "model/compile/pack_writer.h"
#include "model/document/resolve.h"
#include "model/document/shares.h"
#include "model/geometry/preview_path.h"
#include "simcore/types/fields/rewrite.h"
#include "simcore/types/runtime_types.h"

namespace throng::inline exporters {
namespace {

using List = Value::List;
using Map = Value::Map;

void addDefaults(const Field& entry, Map& values) {
  for (const Field& field : entry.children) {
    values.try_emplace(field.key, field.defaultValue);
  }
}

Map withDefaults(const ObjectType& type, Map values) {
  addDefaults(*type.fields, values);
  rewriteMembers(*type.fields, values, [](const Field& field, Value& value) {
    if (field.kind == FieldKind::Entry) {
      addDefaults(field, value.editMap());
    }
    return true;
  });
  return values;
}

/// Returns an object's JSON entry. Its spatial values move out of `properties`, and are converted
/// to the engine's axes.
Map entryOf(const PackedObject& object, const NavMesh& navMesh, const Axes& axes) {
  Map properties = withDefaults(*object.type, object.values);
  const auto take = [&](const char* key) { return properties.extract(key).mapped(); };
  Map entry = {{"type", std::string(object.type->name)}, {"name", take("name")}};
  if (object.type->hasRole(role::placed)) {
    const Vec3 position = take("position").vector();
    const glm::quat rotation = rotationOf(take("rotation").vector());
    entry["position"] = jsonOf(axes.point(position));
    entry["rotation"] = jsonOf(axes.rotation(rotation));
    entry["forward"] = jsonOf(axes.world * (rotation * Vec3(0, 0, 1)));
    if (object.type->hasRole(role::volume)) {
      entry["size"] = jsonOf(axes.modelScale(take("size").vector()) * axes.unit);
    } else if (const NavPoint ground = navMesh.snapMarker(position); ground.isValid()) {
      entry["ground"] = jsonOf(axes.point(ground.position));
    }
    if (isOutline(object.type->fields->child("points"))) {
      List& outline = entry["outline"].editList();
      for (const Value& corner : properties["points"].list()) {
        const Vec3 own(corner.list().front().number(), 0, corner.list().back().number());
        outline.push_back(jsonOf(axes.point(position + rotation * own)));
      }
    }
    if (object.type->hasRole(role::destination)) {
      entry["radius"] = jsonOf(static_cast<float>(take("radius").number()) * axes.unit);
    }
  }
  if (object.type->hasRole(role::vehicle)) {
    entry["size"] = jsonOf(axes.modelScale(take("size").vector()) * axes.unit);
  } else if (object.type->name == Lane::typeName) {
    entry["width"] = jsonOf(static_cast<float>(take("width").number()) * axes.unit);
  }
  for (const Field& field : object.type->fields->children) {
    if (field.kind == FieldKind::Point && properties.contains(field.key)) {
      entry[field.key] = jsonOf(axes.point(take(field.key.c_str()).vector()));
    } else if (field.kind == FieldKind::List && field.item().kind == FieldKind::Point) {
      // A polyline also stays among the properties, in the level's own axes.
      List& points = entry[field.key].editList();
      for (const Value& point : properties[field.key].list()) {
        points.push_back(jsonOf(axes.point(point.vector())));
      }
    }
  }
  entry["properties"] = std::move(properties);
  return entry;
}

void addPath(Map& link, PreviewPath way, const Axes& axes) {
  way.corners.erase(std::ranges::unique(way.corners).begin(), way.corners.end());
  float length = 0;
  List path;
  for (std::size_t index = 0; index < way.corners.size(); ++index) {
    length += index > 0 ? glm::distance(way.corners[index - 1], way.corners[index]) : 0;
    path.push_back(jsonOf(axes.point(way.corners[index])));
  }
  link["length"] = jsonOf(length * axes.unit);
  link["path"] = std::move(path);
}

void addConnectionsFrom(const Id& id, const Compilation& build, const Axes& axes, List& links) {
  const Level& level = *build.level;
  const Field& field = *level.object(id)->field("nextDestinations");
  const Value targets = effectiveValue(level, id, field.key);
  const std::vector<double> shares = sharesOf(level, id, field, targets.list());
  for (std::size_t index = 0; index < targets.list().size(); ++index) {
    const Id& target = targets.list()[index].text();
    if (!level.hasRole(target, role::destination)) {
      continue;
    }
    Map link = {{"from", id}, {"to", target}};
    if (!shares.empty()) {
      link["share"] = jsonOf(static_cast<float>(shares[index]));
    }
    if (PreviewPath way = findPreviewPath(*build.navMesh, build.linkLanes, positionOf(level, id),
                                          positionOf(level, target));
        !way.isBlocked) {
      addPath(link, std::move(way), axes);
    }
    links.emplace_back(std::move(link));
  }
}

Map navMeshOf(const NavMesh& navMesh, const Axes& axes) {
  std::map<std::array<float, 3>, int> numbers;
  List vertices;
  List polygons;
  for (Index polygon = 0; polygon < std::ssize(navMesh.graph().polygons); ++polygon) {
    std::vector<Vec3> corners = navMesh.trianglesOf(polygon);
    axes.wind(std::span(corners));
    List triangles;
    for (const Vec3 corner : corners) {
      const auto [found, isNew] =
          numbers.try_emplace({corner.x, corner.y, corner.z}, static_cast<int>(vertices.size()));
      if (isNew) {
        vertices.push_back(jsonOf(axes.point(corner)));
      }
      triangles.emplace_back(found->second);
    }
    std::set<Index> neighbors;
    for (const NavEdge& edge : navMesh.graph().outlineOf(polygon)) {
      neighbors.insert(edge.neighbor);
    }
    neighbors.erase(noIndex);
    polygons.emplace_back(Map{{"triangles", std::move(triangles)},
                              {"neighbors", List(neighbors.begin(), neighbors.end())}});
  }
  return {{"vertices", std::move(vertices)}, {"polygons", std::move(polygons)}};
}

}  // namespace

Result<Bytes> exportNetwork(const ExportTarget& target, const Compilation& build, const Job& job) {
  const ObjectSection section = objectsOf(*build.level);
  Map objects;
  List links;
  Map queues;
  for (const PackedObject& object : section.objects) {
    if (job.isCancelled()) {
      break;
    }
    job.report("Tracing the connections",
               static_cast<float>(objects.size()) / static_cast<float>(section.objects.size()));
    objects[object.id] = entryOf(object, *build.navMesh, target.axes);
    if (object.type->hasRole(role::destination)) {
      addConnectionsFrom(object.id, build, target.axes, links);
      if (const Ids queue = queueOf(*build.level, object.id); !queue.empty()) {
        queues[object.id] = List(queue.begin(), queue.end());
      }
    }
  }
  return jsonFileOf("throng-network", target.axes,
                    {{"settings", withDefaults(settingsType(), section.settings)},
                     {"objects", std::move(objects)},
                     {"links", std::move(links)},
                     {"queues", std::move(queues)},
                     {"navmesh", navMeshOf(*build.navMesh, target.axes)}});
}

}  // namespace throng::inline exporters
