#include "model/io/json.h"
#include "simcore/base/random.h"
#include "simcore/nav/route_cache.h"
#include "tests/support/checks.h"
#include "tests/support/run.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

/// Walls, pillars, and decks with stairs, strewn over the plaza.
TestLevel clutter(std::uint64_t seed) {
  TestLevel scene = TestLevel::plaza();
  Random random(seed);
  const auto addBlock = [&](const char* shape, Vec3 position, Vec3 size, float yaw) {
    const Value::Map values = {{"shape", shape},
                               {"position", Value(position)},
                               {"size", Value(size)},
                               {"rotation", Value(Vec3(0, yaw, 0))}};
    scene.level.put(toHex(random.bits()), std::make_shared<Record>("Block", values));
  };
  for (int piece = 0; piece < 40; ++piece) {
    const Vec2 spot = random.inDisc(1) * Vec2(27, 17);
    const float yaw = random.between(0, 360);
    if (piece < 3) {
      addBlock("box", atHeight(spot, 2.9F), {10, 0.2F, 10}, yaw);
      addBlock("stairs", atHeight(spot - directionOfYaw(yaw) * 8.0F, 1.5F), {2, 3, 6}, yaw);
    } else {
      addBlock(piece % 4 == 0 ? "cylinder" : "box", atHeight(spot, 1),
               {random.between(1, 9), 2, 0.8F}, yaw);
    }
  }
  return scene;
}

/// Sends one walker round stops that are scattered over the largest island.
void addTour(TestLevel& scene, int stops) {
  const auto navMesh = scene.compile().navMesh;
  std::map<Index, std::vector<Vec3>> islands;
  for (Index index = 0; index < std::ssize(navMesh->graph().polygons); ++index) {
    const NavPolygon& polygon = navMesh->graph().polygons[index];
    islands[polygon.island].push_back(navMesh->onGround(index, flat(polygon.centre)).position);
  }
  const auto spots = std::ranges::max_element(islands, {}, [](const auto& island) {
                       return island.second.size();
                     })->second;
  Random random(1);
  for (int stop = 0; stop < stops; ++stop) {
    const Value::Map values = {
        {"position", Value(spots[random.bits() % spots.size()])},
        {"radius", 0.5},
        {"spawnRadius", 0},
        {"nextDestinations", Value::List(1, std::to_string((stop + 1) % stops))}};
    scene.level.put(std::to_string(stop), std::make_shared<Record>("Destination", values));
  }
  scene.add(
      R"("tour": {"type": "Spawner", "agentList": "people", "spawnPoints": ["0"], "spawnNum": 1})");
  scene.set("person", R"("speedVariation": 0)");
}

/// Metres of level ground that take as long. A metre of rise, on stairs, takes as long as two more.
float effortOf(Vec3 step) {
  return glm::length(step) + 2 * std::abs(step.y);
}

/// The length of the way through the middles of a route's portals, which is never the shortest.
float roughLength(const NavMesh& navMesh, Vec3 from, Vec3 to) {
  const NavGraph& graph = navMesh.graph();
  const Route route(navMesh.clusterGraph(), navMesh.snap(to));
  float length = 0;
  for (Route::Step step = route.firstStep(navMesh.snap(from)); step.portal != noIndex;
       step = route.stepAfter(step)) {
    const Vec3 middle = graph.edges[step.portal].middle();
    length += effortOf(middle - std::exchange(from, middle));
  }
  return length + effortOf(to - from);
}

/// Describes the first leg of the tour that takes too long, if there is one.
std::string findSlowLeg(TestLevel scene) {
  constexpr int stops = 60;
  addTour(scene, stops);
  Run run(scene);
  const Pack& pack = run.world.pack();
  run.step();
  for (int stop = 1; stop < stops; ++stop) {
    const Vec3 from = run.agents.at(0).position;
    const Vec3 to = pack.destinations[findById(pack.destinations, std::to_string(stop))].position;
    const double deadline =
        run.world.seconds() + 6 + 1.3 * roughLength(*pack.navMesh, from, to) / 1.34;
    for (const std::size_t before = run.happenings.size(); run.happenings.size() == before;
         run.step()) {
      if (run.world.seconds() > deadline) {
        return toJson(Value::List{Value(from), Value(to), Value(run.agents.at(0).position)});
      }
    }
  }
  return {};
}

}  // namespace

class RoutingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aWalkerFindsTheWayThroughAnyClutter() {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      QCOMPARE(findSlowLeg(clutter(seed)), "");
    }
  }

  void routesAreTheSameWhenTheCacheHoldsNone() {
    const auto navMesh = clutter(1).compile().navMesh;
    const NavGraph& graph = navMesh->graph();
    std::vector<NavPoint> goals;
    for (Index polygon = 0; polygon < std::ssize(graph.polygons); polygon += 10) {
      goals.push_back({graph.polygons[polygon].centre, polygon});
    }
    const RouteCache roomy(navMesh->clusterGraph(), goals);
    const RouteCache full(navMesh->clusterGraph(), goals, 0);
    QVERIFY(roomy.routeTo(0) == roomy.routeTo(0));
    const std::weak_ptr<const Route> dropped = full.routeTo(0);
    QVERIFY(dropped.expired());
    for (Index goal = 0; goal < std::ssize(goals); ++goal) {
      for (const NavPoint& from : goals) {
        const Route::Step step = roomy.routeTo(goal)->firstStep(from);
        QCOMPARE(step.remaining < noWay, graph.connects(from, goals[goal]));
        QCOMPARE(full.routeTo(goal)->firstStep(from).portal, step.portal);
      }
    }
  }

  void aWalkerFindsTheWayThroughRealLevels_data() {
    QTest::addColumn<QString>("file");
    for (const char* file :
         {"recast-demo/dungeon.obj", "recast-demo/nav_test.obj", "recast-demo/undulating.obj",
          "parking-garage/meshes/parking_garage.dae", "kit-bridges/bridges.glb", "zdm2/zdm2.glb"}) {
      QTest::newRow(file) << file;
    }
  }

  void aWalkerFindsTheWayThroughRealLevels() {
    QFETCH(QString, file);
    const QString path = dataPath("levels/" + file);
    if (path.isEmpty()) {
      QSKIP("The test data is not here.");
    }
    const std::string mesh =
        R"("floor": {"type": "Mesh", "file": )" + toJson(path.toStdString()) + "}";
    QCOMPARE(findSlowLeg(TestLevel::plaza(mesh)), "");
  }
};

THRONG_SUITE(RoutingTest);

}  // namespace throng::test

#include "routing_test.moc"
