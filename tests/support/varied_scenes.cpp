#include "tests/support/varied_scenes.h"

#include "tests/support/close_up_scenes.h"
#include "tests/support/model_files.h"

namespace throng::test {

TestLevel withDoll(TestLevel level, const Scratch& scratch) {
  TestGltf gltf;
  gltf.add("materials", R"("name": "cloth")");
  gltf.add("materials", R"("name": "metal")");
  const auto addBox = [&](const char* name, float low, float high, int material) {
    const std::vector<Vec3> corners = boxCorners({-0.2F, low, -0.1F}, {0.2F, high, 0.1F});
    const int uvs = gltf.floats("VEC2", std::vector<float>(2 * corners.size(), 0.5F));
    const int mesh = gltf.mesh(corners, QString(R"("TEXCOORD_0": %1)").arg(uvs),
                               QString(R"("material": %1)").arg(material));
    gltf.add("nodes", QString(R"("name": "%1", "mesh": %2)").arg(name).arg(mesh));
  };
  addBox("body", 0, 1.5F, 0);
  addBox("cap", 1.5F, 1.6F, 0);
  addBox("crown", 1.5F, 1.8F, 1);
  scratch.write("red.png", plainPng(0xffff0000));
  scratch.write("blue.png", plainPng(0xff0000ff));
  level.add(R"("hero": {"type": "Character", "file": ")" +
            gltf.write(scratch, "doll.gltf").toStdString() + R"("})");
  return level.set("person", R"("character": "hero")");
}

TestLevel bystanders(int people, double size) {
  const std::string half = std::to_string(size / 2);
  const std::string corners = "[[-" + half + ", -" + half + "], [" + half + ", -" + half + "], [" +
                              half + ", " + half + "], [-" + half + ", " + half + "]]";
  return TestLevel::plaza(
      R"("square": {"type": "Area", "agentList": "people", "dwellTime": [3000, 3000], "points": )" +
      corners + R"(, "population": )" + std::to_string(people) + "}");
}

TestLevel runInto() {
  return standing().add(
      R"("player": {"type": "Player", "position": [-6, 0, 0.1], "path": [[20, 0, 0.1]], "speed": 5,
                                       "warnCrowdMembers": false})");
}

int twinsWithin(const Run& run, float metres) {
  const auto signature = [&](const AgentView& agent) {
    return signatureOf(run.world.pack().animSets[agent.archetype], agent.look);
  };
  int pairs = 0;
  for (const AgentView& one : run.agents) {
    pairs += static_cast<int>(std::ranges::count_if(run.agents, [&](const AgentView& other) {
      return other.number > one.number && glm::distance(one.position, other.position) < metres &&
             signature(one) == signature(other);
    }));
  }
  return pairs;
}

}  // namespace throng::test
