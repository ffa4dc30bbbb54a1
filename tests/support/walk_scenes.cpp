#include "tests/support/walk_scenes.h"

#include "simcore/base/random.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

void put(TestLevel& scene, const Id& id, const char* type, const Value::Map& values) {
  scene.level.put(id, std::make_shared<Record>(type, values));
}

/// Fills all but a gap about z = 0, from one x to another.
void addWalls(TestLevel& scene, float from, float to, float gap) {
  scene.addBlock({from, 0, gap / 2}, {to, 2.5F, 8});
  scene.addBlock({from, 0, -8}, {to, 2.5F, -gap / 2});
}

TestLevel withPeople() {
  return TestLevel(R"(
    "person": {"type": "Archetype"},
    "people": {"type": "AgentList", "entries": [{"archetype": "person"}]})");
}

void addFlow(TestLevel& scene, const Id& id, int people, Vec3 from, Vec3 to) {
  put(scene, id + " start", "Destination",
      {{"position", Value(from)},
       {"spawnRadius", std::max(3.0, std::sqrt(people / 4.5))},
       {"nextDestinations", Value::List(1, id + " end")}});
  put(scene, id + " end", "Destination", {{"position", Value(to)}, {"killWhenReached", true}});
  put(scene, id, "Spawner",
      {{"agentList", "people"},
       {"spawnPoints", Value::List(1, id + " start")},
       {"spawnNum", people},
       {"spawnRate", 100000},
       {"respawnDeadAgents", false}});
}

/// Two crowds start `distance` either side of x = 0, and each ends where the other began.
TestLevel yards(float distance, int eastward, int westward, float eastHeight = 0) {
  TestLevel scene = withPeople();
  scene.addBlock({-distance - 8, -0.2F, -8}, {distance + 8, 0, 8});
  addFlow(scene, "eastward", eastward, {-distance, 0, 0}, {distance, eastHeight, 0});
  addFlow(scene, "westward", westward, {distance, eastHeight, 0}, {-distance, 0, 0});
  return scene;
}

Id placeAt(int x, int z) {
  return "place " + std::to_string(x) + " " + std::to_string(z);
}

Value::List placesRound(int x, int z, int across) {
  Value::List places;
  for (int toX = std::max(x - 1, 0); toX < std::min(x + 2, across); ++toX) {
    for (int toZ = std::max(z - 1, 0); toZ < std::min(z + 2, across); ++toZ) {
      if (toX != x || toZ != z) {
        places.emplace_back(placeAt(toX, toZ));
      }
    }
  }
  return places;
}

}  // namespace

TestLevel doorScene(float width, int eastward, int westward) {
  TestLevel scene = yards(7, eastward, westward);
  addWalls(scene, -0.15F, 0.15F, width);
  return scene.set("", R"("cellSize": 0.05)");
}

TestLevel turnedDoorScene(Vec2 centre, float yaw, float thickness) {
  const Vec3 middle = atHeight(centre, 0);
  const Vec3 through = atHeight(directionOfYaw(yaw), 0);
  const Vec3 along = atHeight(directionOfYaw(yaw + 90), 0);
  TestLevel scene = withPeople();
  scene.addBlock(middle - Vec3(6, 0.2F, 6), middle + Vec3(6, 0, 6));
  for (const float side : {-1.0F, 1.0F}) {
    put(scene, "wall " + std::to_string(side), "Block",
        {{"position", Value(middle + along * (5.4F * side) + Vec3(0, 1.25F, 0))},
         {"size", Value(Vec3(10, 2.5F, thickness))},
         {"rotation", Value(Vec3(0, yaw, 0))}});
  }
  addFlow(scene, "eastward", 8, middle - through * 4.5F, middle + through * 4.5F);
  return scene;
}

TestLevel corridorScene(float width, int eastward, int westward) {
  TestLevel scene = yards(20, eastward, westward);
  addWalls(scene, -15, 15, width);
  return scene;
}

TestLevel passageScene(float width, float length, int peopleEachWay) {
  TestLevel scene = withPeople();
  scene.addBlock({-12, -0.2F, -8}, {12, 0, 8});
  addWalls(scene, -length / 2, length / 2, width);
  for (const auto& [id, sign] : {std::pair("eastward", 1.0F), std::pair("westward", -1.0F)}) {
    const Id name = id;
    for (const auto& [end, z] : {std::pair(" left", -5.0F), std::pair(" right", 5.0F)}) {
      put(scene, name + end, "Destination",
          {{"position", Value(Vec3(9 * sign, 0, z))}, {"radius", 1.5}, {"killWhenReached", true}});
    }
    put(scene, name + " start", "Destination",
        {{"position", Value(Vec3(-8 * sign, 0, 0))},
         {"spawnRadius", 1.5},
         {"nextDestinations", Value::List{name + " left", name + " right"}}});
    put(scene, name, "Spawner",
        {{"agentList", "people"},
         {"spawnPoints", Value::List(1, name + " start")},
         {"spawnNum", peopleEachWay},
         {"spawnRate", 4},
         {"respawnDeadAgents", false}});
  }
  return scene;
}

TestLevel crossroadsScene(float width, int people) {
  TestLevel scene = withPeople();
  scene.addBlock({-22, -0.2F, -22}, {22, 0, 22});
  const Value::List yards = {"yard 0", "yard 1", "yard 2", "yard 3"};
  Vec2 corner(1, 1);
  Vec2 arm(17, 0);
  for (const Value& yard : yards) {
    for (const auto& [near, far] : {std::pair(width / 2, 12.0F), std::pair(12.0F, 22.0F)}) {
      scene.addBlock(atHeight(glm::min(corner * near, corner * far), 0),
                     atHeight(glm::max(corner * near, corner * far), 2.5F));
    }
    Value::List others = yards;
    std::erase(others, yard);
    put(scene, yard.text(), "Destination",
        {{"position", Value(atHeight(arm, 0))},
         {"radius", 3},
         {"spawnRadius", 4.5},
         {"nextDestinations", others}});
    corner = perpendicular(corner);
    arm = perpendicular(arm);
  }
  put(scene, "spawner", "Spawner",
      {{"agentList", "people"},
       {"spawnPoints", yards},
       {"spawnNum", people},
       {"spawnRate", 100000}});
  return scene;
}

TestLevel experimentScene(float entrance, float exit) {
  TestLevel scene = yards(14, 200, 0);
  addWalls(scene, -6.3F, -6, entrance);
  addWalls(scene, -6, 6, 1.8F);
  addWalls(scene, 6, 6.3F, exit);
  return scene.set("", R"("cellSize": 0.05)");
}

TestLevel staircaseScene(int up, int down) {
  TestLevel scene = yards(8, up, down, 3);
  scene.addBlock({2.5F, 0, -8}, {16, 3, 8});
  scene.addBlock({-2.5F, 0, 1}, {2.5F, 5, 8});
  scene.addBlock({-2.5F, 0, -8}, {2.5F, 5, -1});
  return scene.add(R"("stairs": {"type": "Block", "shape": "stairs", "position": [0, 1.5, 0],
                                 "size": [2, 3, 5], "rotation": [0, 90, 0]})");
}

TestLevel streetScene(bool turns) {
  TestLevel scene = withPeople();
  scene.addBlock({-30, -0.2F, -8}, {24, 0, 24});
  scene.addBlock({-12, 0, -8}, {24, 2.5F, -2});
  scene.addBlock({-12, 0, 2}, {turns ? -2 : 24, 2.5F, 24});
  if (turns) {
    scene.addBlock({2, 0, -2}, {24, 2.5F, 24});
  }
  addFlow(scene, "eastward", 200, {-20, 0, 0}, turns ? Vec3(0, 0, 20) : Vec3(20, 0, 0));
  return scene;
}

TestLevel openPlazaScene(int people) {
  const float side = std::sqrt(2.0F * static_cast<float>(people));
  const int across = std::max(3, static_cast<int>(side / 24));
  const float pitch = side / static_cast<float>(across);
  TestLevel scene = withPeople();
  scene.addBlock({0, -0.2F, 0}, {side, 0, side});
  Value::List places;
  for (int x = 0; x < across; ++x) {
    for (int z = 0; z < across; ++z) {
      put(scene, placeAt(x, z), "Destination",
          {{"position", Value(Vec3(x + 0.5, 0, z + 0.5) * pitch)},
           {"radius", pitch * 0.55},
           {"spawnRadius", pitch * 0.7},
           {"nextDestinations", placesRound(x, z, across)}});
      places.emplace_back(placeAt(x, z));
    }
  }
  put(scene, "spawner", "Spawner",
      {{"agentList", "people"},
       {"spawnPoints", places},
       {"spawnNum", people},
       {"spawnRate", 1000000}});
  return scene;
}

TestLevel cityScene(int people) {
  TestLevel scene = city(14)
                        .set("", R"("cellSize": 0.1)")
                        .set("people", R"("entries": [{"archetype": "person"}])")
                        .set("manager", R"("maxAgents": )" + std::to_string(people));
  scene.level.put("player", nullptr);
  return scene;
}

TestLevel shoppingScene(int people, int shops) {
  TestLevel scene = cityScene(people);
  scene.level.put("manager", nullptr);
  Random random(1);
  const auto anyShop = [&] { return "shop " + std::to_string(random.bits() % shops); };
  const auto anyKerb = [&] {
    const float along = random.between(0, 520);
    const float street = 40 * std::floor(random.between(0, 14)) + random.between(-3, 3);
    return random.unit() < 0.5F ? Vec3(along, 0, street) : Vec3(street, 0, along);
  };
  Value::List all;
  for (int shop = 0; shop < shops; ++shop) {
    all.emplace_back("shop " + std::to_string(shop));
    put(scene, all.back().text(), "Destination",
        {{"position", Value(anyKerb())},
         {"nextDestinations", Value::List{anyShop(), anyShop(), anyShop()}}});
  }
  Value::List gates;
  for (int street = 2; street < 12; ++street) {
    gates.emplace_back("gate " + std::to_string(street));
    put(scene, gates.back().text(), "Volume",
        {{"effect", "blocker"},
         {"position", Value(Vec3(260, 1, 40 * street))},
         {"size", Value(Vec3(0.4, 2, 10))},
         {"isEnabled", street % 2 == 0}});
  }
  put(scene, "swing", "SetEnabled", {{"targets", gates}});
  put(scene, "spawner", "Spawner",
      {{"agentList", "people"},
       {"spawnPoints", all},
       {"spawnNum", people},
       {"spawnRate", 1000000}});
  return scene.add(R"(
    "begin": {"type": "OnStart", "links": [{"target": "clock"}]},
    "clock": {"type": "Delay", "seconds": 10,
              "links": [{"target": "clock"}, {"target": "swing", "input": "toggle"}]})");
}

}  // namespace throng::test
