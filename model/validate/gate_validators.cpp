#include <set>

#include "model/document/resolve.h"
#include "model/geometry/preview_path.h"
#include "model/validate/validators.h"

namespace throng::inline model {
namespace {

/// Returns the polygons of the gates that are always closed to everyone, each with its gate.
std::map<Index, Id> shutPolygons(const Level& level, const NavGraph& graph) {
  std::map<Index, Id> shut;
  for (const Id& id : gatesThatNeverOpen(level)) {
    const auto volume = resolve<Volume>(level, id);
    const auto zone = graph.zones.find(volume.zoneKey());
    if (volume.exemptArchetypes.empty() && volume.exemptAgentClasses.empty() &&
        zone != graph.zones.end()) {
      for (const Index polygon : zone->second) {
        shut[polygon] = id;
      }
    }
  }
  return shut;
}

/// The regions into which closed gates cut the navmesh, found on demand.
class Enclosures {
 public:
  Enclosures(const NavGraph& graph, std::map<Index, Id> shut)
      : graph_(graph), shut_(std::move(shut)) {}

  Index of(Index start) {
    if (!enclosures_.contains(start)) {
      const auto mayCross = [&](const NavEdge& edge) {
        if (shut_.contains(edge.neighbor)) {
          gates_.emplace(start, shut_[edge.neighbor]);
        }
        return !shut_.contains(edge.neighbor);
      };
      for (const Index polygon : graph_.flood(start, mayCross)) {
        enclosures_.emplace(polygon, start);
      }
    }
    return enclosures_[start];
  }

  /// Returns one of the gates round an enclosure.
  const Id& gateOf(Index enclosure) { return gates_[enclosure]; }

 private:
  const NavGraph& graph_;
  std::map<Index, Id> shut_;
  std::map<Index, Index> enclosures_;
  std::map<Index, Id> gates_;
};

}  // namespace

Ids gatesThatNeverOpen(const Level& level) {
  std::set<Id> switched;
  for (const Id& node : level.withRole(role::node)) {
    const Ids targets = targetsOf(level, node, "targets");
    switched.insert(targets.begin(), targets.end());
  }
  Ids gates = level.withRole(role::volume);
  std::erase_if(gates, [&](const Id& id) {
    const auto volume = resolve<Volume>(level, id);
    return volume.effect != Volume::Effect::Blocker || !volume.isEnabled || switched.contains(id);
  });
  return gates;
}

void checkShutGates(ValidationContext& context) {
  const Level& level = context.level;
  const NavMesh* navMesh = context.navMesh;
  const auto shut =
      navMesh != nullptr ? shutPolygons(level, navMesh->graph()) : std::map<Index, Id>();
  if (shut.empty()) {
    return;
  }
  Enclosures enclosures(navMesh->graph(), shut);
  std::set<Id> reported = {Id()};
  std::set<Index> linkedInto;
  for (const LinkLane& linkLane : linkLanesOf(*navMesh, level)) {
    if (enclosures.of(linkLane.entry.polygon) != enclosures.of(linkLane.exit.polygon)) {
      linkedInto.insert(enclosures.of(linkLane.exit.polygon));
    }
  }
  for (const Id& from : level.withRole(role::destination)) {
    const NavPoint start = navMesh->snapMarker(positionOf(level, from));
    for (const Id& to : start.isValid() ? targetsOf(level, from, "nextDestinations") : Ids()) {
      const NavPoint end = navMesh->snapMarker(positionOf(level, to));
      if (!end.isValid() || !navMesh->graph().connects(start, end) ||
          enclosures.of(start.polygon) == enclosures.of(end.polygon) ||
          linkedInto.contains(enclosures.of(end.polygon))) {
        continue;
      }
      if (const Id gate = enclosures.gateOf(enclosures.of(end.polygon));
          reported.insert(gate).second) {
        context.warn("gate-never-opens", gate,
                     "shuts " + context.quote(to) + " off from " + context.quote(from) +
                         ", and no script node opens it",
                     settingFix("Start it open", gate, "isEnabled", false));
      }
    }
  }
}

}  // namespace throng::inline model
