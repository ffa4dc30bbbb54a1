#include "tests/support/real_levels.h"

#include <algorithm>
#include <map>

#include "model/io/json.h"
#include "tests/support/seeds.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

const std::map<std::string, double>& scalesOfMaps() {
  static const std::map<std::string, double> scales = {
      {"kit-bridges/bridges.glb", 1},
      {"mountains/Mountains.gltf", 50},
      {"parking-garage/meshes/parking_garage.dae", 1},
      {"recast-demo/dungeon.obj", 1},
      {"recast-demo/nav_test.obj", 1},
      {"recast-demo/undulating.obj", 1},
      {"street-kit/Streets_all.fbx", 5},
      {"truck-town/town_model.gltf", 1},
      {"zdm2/zdm2.glb", 1}};
  return scales;
}

}  // namespace

std::vector<std::string> realMaps() {
  const auto maps = scalesOfMaps() | std::views::keys;
  return {maps.begin(), maps.end()};
}

std::vector<std::string> realMapsOfTier() {
  return byTier<std::vector<std::string>>(
      {"kit-bridges/bridges.glb", "recast-demo/dungeon.obj", "recast-demo/nav_test.obj",
       "street-kit/Streets_all.fbx", "zdm2/zdm2.glb"},
      realMaps());
}

std::optional<TestLevel> levelOfRealMap(const std::string& map) {
  const QString path = dataPath("levels/" + QString::fromStdString(map));
  if (path.isEmpty()) {
    return std::nullopt;
  }
  return TestLevel(R"("mesh": {"type": "Mesh", "file": )" + toJson(path.toStdString()) +
                   R"(, "scale": )" + toJson(scalesOfMaps().at(map)) + "}");
}

std::vector<float> areasOnLargestIsland(const NavGraph& graph) {
  std::vector<float> areas(graph.polygons.size());
  std::map<Index, float> islands;
  for (Index polygon = 0; polygon < std::ssize(areas); ++polygon) {
    const NavPolygon& own = graph.polygons[polygon];
    for (const NavEdge& edge : graph.outlineOf(polygon)) {
      areas[polygon] += edge.length * edge.depthOf(flat(own.centre)) / 2;
    }
    islands[own.island] += areas[polygon];
  }
  const Index largest =
      std::ranges::max_element(islands, {}, [](const auto& area) { return area.second; })->first;
  for (Index polygon = 0; polygon < std::ssize(areas); ++polygon) {
    areas[polygon] = graph.polygons[polygon].island == largest ? areas[polygon] : 0;
  }
  return areas;
}

}  // namespace throng::test
