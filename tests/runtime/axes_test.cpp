#include "tests/support/checks.h"
#include "tests/support/game.h"

namespace throng::test {
namespace {

/// An engine's conventions, from its own manual.
struct Engine {
  const char* name;
  std::int32_t preset;
  Vec3 forward;
  Vec3 right;
  Vec3 up;
  float unit;
  float winding;  ///< The sign of (b - a) × (c - a), along a triangle's front.
  Vec3 marker;    ///< Where its glTF importer puts (13, 0, 2).
};

const auto engines = std::to_array<Engine>({
    {"gltf", THRONG_AXES_GLTF, {0, 0, 1}, {-1, 0, 0}, {0, 1, 0}, 1, 1, {13, 0, 2}},
    {"unity", THRONG_AXES_UNITY, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}, 1, 1, {-13, 0, 2}},
    {"unreal", THRONG_AXES_UNREAL, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 100, -1, {1300, 200, 0}},
    {"godot", THRONG_AXES_GODOT, {0, 0, -1}, {1, 0, 0}, {0, 1, 0}, 1, -1, {13, 0, 2}},
});

glm::quat quatOf(const ThrongQuat& q) {
  return {q.w, q.x, q.y, q.z};
}

/// The L as an engine is given it.
struct Layout {
  Vec3 marker;
  glm::quat rotation;
  Vec3 door;
  Vec3 entrance;
  std::vector<Vec3> floor;
};

void verify(const Layout& layout, const Engine& engine) {
  QCOMPARE(layout.marker, engine.marker);
  const Vec3 toDoor = (layout.door - layout.marker) / engine.unit - engine.up;
  VERIFY_NEAR(glm::length(toDoor), std::sqrt(17), 1e-3);
  VERIFY_NEAR(glm::dot(layout.rotation * engine.forward, toDoor), std::sqrt(17), 1e-4);
  VERIFY_NEAR(glm::dot(layout.rotation * engine.up, engine.up), 1, 1e-5);
  // In a mirror, the short arm would be on the left.
  VERIFY_NEAR(
      glm::dot(layout.rotation * engine.right, layout.entrance - layout.marker) / engine.unit,
      38 / std::sqrt(17), 1e-3);
  float area = 0;
  for (std::size_t at = 0; at < layout.floor.size(); at += 3) {
    const Vec3 first = layout.floor[at];
    const Vec3 normal = glm::cross(layout.floor[at + 1] - first, layout.floor[at + 2] - first);
    const float upward = glm::dot(normal, engine.up) * engine.winding / engine.unit / engine.unit;
    QVERIFY(upward >= 0);
    area += upward / 2;
  }
  VERIFY_BETWEEN(area, 75, 104);
}

Vec3 skinned(const ThrongMatrix& matrix, Vec3 point) {
  const auto row = [&](int index) {
    const float* numbers = matrix.rows[index];
    return glm::dot(Vec3(numbers[0], numbers[1], numbers[2]), point) + numbers[3];
  };
  return {row(0), row(1), row(2)};
}

/// Metres ahead, to the right and up.
Vec3 inWords(Vec3 point, const Engine& engine) {
  return point * glm::mat3(engine.forward, engine.right, engine.up) / engine.unit;
}

}  // namespace

class AxesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theInterfaceKeepsPositionFacingWindingAndScale() {
    const Bytes pack = exported(cornerLevel());
    for (const Engine& engine : engines) {
      const Game game(pack, {}, engine.preset);
      Layout layout{fromHost(game.infoOf("marker").position),
                    quatOf(game.infoOf("marker").rotation), fromHost(game.infoOf("door").position),
                    fromHost(game.infoOf("entrance").position)};
      for (const ThrongVec3& corner : listed<ThrongVec3>(throng_pack_navmesh, game.pack)) {
        layout.floor.push_back(fromHost(corner));
      }
      verify(layout, engine);
    }
  }

  void theNetworkKeepsThemToo() {
    for (const Engine& engine : engines) {
      const Bytes file =
          exported(cornerLevel(), {.format = ExportFormat::Json, .axes = axesNamed(engine.name)});
      const Value network = json({file.begin(), file.end()});
      const auto of = [&](const char* id, const char* key) {
        return *network.find("objects")->find(id)->find(key);
      };
      const Value::List turn = of("marker", "rotation").list();
      Layout layout{
          of("marker", "position").vector(),
          glm::dquat(turn[3].number(), turn[0].number(), turn[1].number(), turn[2].number()),
          of("door", "position").vector(), of("entrance", "position").vector()};
      const Value& navMesh = *network.find("navmesh");
      for (const Value& polygon : navMesh.find("polygons")->list()) {
        for (const Value& corner : polygon.find("triangles")->list()) {
          layout.floor.push_back(navMesh.find("vertices")
                                     ->list()
                                     .at(static_cast<std::size_t>(corner.number()))
                                     .vector());
        }
      }
      verify(layout, engine);
      const Vec3 size = glm::abs(inWords(of("door", "size").vector(), engine));
      VERIFY_NEAR(glm::distance(size, Vec3(4, 0.4, 2)), 0, 1e-4);
    }
  }

  void peopleFaceTheWayTheyWalkAndKeepTheirHands() {
    const Bytes pack = exported(cornerLevel());
    std::vector<Vec3> hands;
    std::set<std::uint64_t> hashes;
    for (const Engine& engine : engines) {
      Game game(pack, {}, engine.preset);
      const ThrongTransform first = game.step(180).transforms().at(0);
      const Vec3 velocity = fromHost(game.stateOf(first.agent).velocity) / engine.unit;
      VERIFY_BETWEEN(glm::length(velocity), 0.8, 1.8);
      VERIFY_BETWEEN(glm::dot(quatOf(first.rotation) * engine.forward, glm::normalize(velocity)),
                     0.95, 1.001);

      const auto bones = listed<ThrongBone>(throng_pack_bones, game.pack, 0U);
      const auto hand = std::ranges::find(bones, std::string_view("RightHand"), &ThrongBone::name);
      const ThrongMatrix matrix = game.poseOf(first.agent).at(hand - bones.begin());
      hands.push_back(inWords(skinned(matrix, fromHost(hand->position)), engine));
      VERIFY_BETWEEN(hands.back().y, 0.1, 0.4);
      VERIFY_NEAR(glm::distance(hands.back(), hands.front()), 0, 1e-4);
      hashes.insert(game.hash());
    }
    QCOMPARE(hashes.size(), 1U);
  }

  void meshesFaceOutward() {
    const Bytes pack = exported(cornerLevel());
    for (const Engine& engine : engines) {
      const Game game(pack, {}, engine.preset);
      const ThrongMeshPart part = listed<ThrongMeshPart>(throng_pack_mesh, game.pack, 0U).at(0);
      float height = 0;
      double agreeing = 0;
      for (std::uint32_t at = 0; at < part.index_count; at += 3) {
        const auto corner = [&](int index) {
          return fromHost(part.vertices[part.indices[at + index]].position);
        };
        const Vec3 front =
            glm::cross(corner(1) - corner(0), corner(2) - corner(0)) * engine.winding;
        agreeing += glm::dot(front, fromHost(part.vertices[part.indices[at]].normal)) >= 0 ? 3 : 0;
        height = std::max(height, inWords(corner(0), engine).z);
      }
      VERIFY_BETWEEN(agreeing / part.index_count, 0.97, 1);
      VERIFY_BETWEEN(height, 1.65, 1.9);
    }
  }

  void aSpawnTakesTheEnginesAxesAndAnOffset() {
    const Bytes pack = exported(cornerLevel());
    for (const Engine& engine : engines) {
      const Vec3 offset = Vec3(100, 200, 300) * engine.unit;
      Game game(pack, {.offset = toHost(offset)}, engine.preset);
      const ThrongAgent agent = game.spawn("drifter", engine.marker + offset, engine.right);
      const ThrongTransform transform = game.transformOf(agent);
      VERIFY_NEAR(glm::distance(fromHost(transform.position), engine.marker + offset) / engine.unit,
                  0, 0.02);
      VERIFY_NEAR(glm::dot(quatOf(transform.rotation) * engine.forward, engine.right), 1, 1e-3);
      const Vec3 scale = glm::abs(inWords(fromHost(transform.scale), engine)) * engine.unit;
      VERIFY_NEAR(glm::distance(scale, Vec3(1, 0.8, 0.9)), 0, 1e-4);

      const ThrongAgent plain =
          game.spawn("drifter", fromHost(game.infoOf("entrance").position) + offset, Vec3(0));
      VERIFY_NEAR(std::abs(game.transformOf(plain).rotation.w), 1, 1e-4);

      const ThrongVec3 origin{};
      must(throng_world_set_offset(game.world, &origin));
      VERIFY_NEAR(
          glm::distance(fromHost(game.transformOf(agent).position), engine.marker) / engine.unit, 0,
          0.02);
    }
  }
};

THRONG_SUITE(AxesTest);

}  // namespace throng::test

#include "axes_test.moc"
