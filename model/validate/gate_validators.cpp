#include <set>

#include "model/document/resolve.h"
#include "model/geometry/way.h"
#include "model/validate/validators.h"

namespace throng {
namespace {

/// The polygons of the gates that start closed and that no script node switches, each with its
/// gate.
std::map<Index, Id> shutPolygons(const Level& level, const NavGraph& graph) {
  std::set<Id> switched;
  for (const Id& node : level.withRole(role::node)) {
    const Ids targets = targetsOf(level, node, "targets");
    switched.insert(targets.begin(), targets.end());
  }
  std::map<Index, Id> shut;
  for (const Id& id : level.withRole(role::volume)) {
    const auto volume = resolve<Volume>(level, id);
    const auto zone = graph.zones.find(volume.zoneKey());
    if (volume.effect == Volume::Effect::Blocker && volume.isEnabled && !switched.contains(id) &&
        zone != graph.zones.end()) {
      for (const Index polygon : zone->second) {
        shut[polygon] = id;
      }
    }
  }
  return shut;
}

/// The parts that those gates cut the navmesh into, found as they are asked for.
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

  /// One of those round an enclosure.
  const Id& gateOf(Index enclosure) { return gates_[enclosure]; }

 private:
  const NavGraph& graph_;
  std::map<Index, Id> shut_;
  std::map<Index, Index> enclosures_;
  std::map<Index, Id> gates_;
};

}  // namespace

void checkShutGates(Inspection& inspection) {
  const Level& level = inspection.level;
  const NavMesh* navMesh = inspection.navMesh;
  const auto shut =
      navMesh != nullptr ? shutPolygons(level, navMesh->graph()) : std::map<Index, Id>();
  if (shut.empty()) {
    return;
  }
  Enclosures enclosures(navMesh->graph(), shut);
  std::set<Id> reported = {Id()};
  std::set<Index> linkedInto;
  for (const Transit& transit : transitsOf(*navMesh, level)) {
    if (enclosures.of(transit.entry.polygon) != enclosures.of(transit.exit.polygon)) {
      linkedInto.insert(enclosures.of(transit.exit.polygon));
    }
  }
  for (const Id& from : level.withRole(role::destination)) {
    const NavPoint start = navMesh->snap(positionOf(level, from));
    for (const Id& to : start.isValid() ? targetsOf(level, from, "nextDestinations") : Ids()) {
      const NavPoint end = navMesh->snap(positionOf(level, to));
      if (!end.isValid() || !navMesh->graph().connects(start, end) ||
          enclosures.of(start.polygon) == enclosures.of(end.polygon) ||
          linkedInto.contains(enclosures.of(end.polygon))) {
        continue;
      }
      if (const Id gate = enclosures.gateOf(enclosures.of(end.polygon));
          reported.insert(gate).second) {
        inspection.warn("gate-never-opens", gate,
                        "shuts " + inspection.quote(to) + " off from " + inspection.quote(from) +
                            ", and no script node opens it",
                        settingFix("Start it open", gate, "isEnabled", false));
      }
    }
  }
}

}  // namespace throng
