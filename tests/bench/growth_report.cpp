#include <QDateTime>
#include <cmath>
#include <cstdio>

#include "model/analysis/playback.h"
#include "model/compile/pack_writer.h"
#include "model/document/level_file.h"
#include "model/document/resolve.h"
#include "model/document/samples.h"
#include "model/io/json.h"
#include "model/validate/validate.h"
#include "tests/bench/reports.h"
#include "tests/support/test_files.h"
#include "tests/support/walk_scenes.h"

namespace throng::bench {
namespace {

constexpr double megabyte = 1 << 20U;

struct StageCost {
  const char* name;
  double milliseconds;
  double bytes;  ///< Of the heap, that its result holds.
};

/// Rolling ground of two triangles to the square metre, with people who cross it.
test::TestLevel hillsScene(const test::Scratch& scratch, int triangles) {
  const int side = static_cast<int>(std::lround(std::sqrt(triangles / 2)));
  // The comment keeps the import out of the cache.
  QString obj = "# " + QString::number(QDateTime::currentMSecsSinceEpoch()) + "\n";
  for (int z = 0; z <= side; ++z) {
    for (int x = 0; x <= side; ++x) {
      obj += QString("v %1 %2 %3\n").arg(x).arg(std::sin(x / 7.0) * std::sin(z / 9.0)).arg(z);
      if (const int corner = z * (side + 1) + x + 1; x > 0 && z > 0) {
        obj += QString("f %1 %2 %3 %4\n")
                   .arg(corner)
                   .arg(corner - side - 1)
                   .arg(corner - side - 2)
                   .arg(corner - 1);
      }
    }
  }
  const QString path = scratch.write(QString::number(triangles) + ".obj", obj.toUtf8());
  return test::TestLevel(R"("hills": {"type": "Mesh"}, "person": {"type": "Archetype"},
      "people": {"type": "AgentList", "entries": [{"archetype": "person"}]},
      "start": {"type": "Destination", "position": [22, 0, 22], "spawnRadius": 20, "nextDestinations": ["end"]},
      "end": {"type": "Destination", "killWhenReached": true},
      "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["start"],
                  "spawnNum": 1000, "spawnRate": 1000000})")
      .set("hills", R"("file": )" + toJson(path.toStdString()))
      .set("end", R"("position": )" + toJson(Value(Vec3(side - 5, 0, side - 5))));
}

/// On one thread, from the level's file, with nothing cached.
std::vector<StageCost> costsOf(const test::TestLevel& scene) {
  const test::Scratch scratch;
  const QString path = scratch.path("level.throng");
  std::ignore = saveLevel(scene.level, path);
  std::vector<StageCost> costs;
  const auto stage = [&](const char* name, auto work) {
    const double before = heapBytes();
    std::optional<decltype(work())> result;
    const double time = millisecondsFor(1, [&] { result.emplace(work()); });
    costs.push_back({name, time, heapBytes() - before});
    return std::move(*result);
  };
  Importer importer;
  const CharacterSetPtr characterSet = CharacterSetBuilder().bake(scene.level, importer, {});
  Imports imports;
  const Level level = stage("load", [&] {
    Level loaded = loadLevel(path)->level;
    imports = importer.importAll(loaded, {});
    return loaded;
  });
  auto bake = stage("bake", [&] {
    const std::vector<GeometryInstance> geometryInstances = collectGeometry(level, imports);
    return NavBaker().bake(geometryInstances, collectBakeVolumes(level),
                           resolve<Settings>(level, settingsId), {});
  });
  stage("validate",
        [&] { return validate(level, imports, *characterSet, bake, [&] { return bake; }); });
  const Bytes bytes = stage("export", [&] {
    return writePack(level, {bake->section, bake->collisionSection, characterSet->section});
  });
  const PackPtr pack = stage("load pack", [&] { return *loadPack(bytes); });
  stage("300 steps", [&] {
    World world(pack, {});
    while (world.tick() < 300) {
      world.step();
    }
    return world;
  });
  return costs;
}

void compareSizes(const char* name, const test::TestLevel& small, const test::TestLevel& large) {
  const std::vector<StageCost> few = costsOf(small);
  const std::vector<StageCost> many = costsOf(large);
  std::printf("%s\n", name);
  for (std::size_t at = 0; at < few.size(); ++at) {
    std::printf("  %-10s %8.1f to %8.1f ms (%4.1fx) %7.2f to %7.2f MB\n", few[at].name,
                few[at].milliseconds, many[at].milliseconds,
                many[at].milliseconds / few[at].milliseconds, few[at].bytes / megabyte,
                many[at].bytes / megabyte);
  }
}

/// `goTo` simulates up to a tick.
void printHeapByHour(const char* name, const Pack& pack, const std::function<void(Tick)>& goTo) {
  const double before = heapBytes();
  std::printf("%-8s", name);
  for (int hour = 1; hour <= 8; ++hour) {
    goTo(pack.settings.ticksIn(3600.0 * hour));
    std::printf(" %8.3f", (heapBytes() - before) / megabyte);
  }
  std::printf("\n");
}

}  // namespace

void reportGrowth(const Options& /*options*/) {
  std::printf("\nAt ten times the size\n");
  const test::Scratch scratch;
  compareSizes("500 and 5,000 destinations", test::shoppingScene(1000, 500),
               test::shoppingScene(1000, 5000));
  compareSizes("50,000 and 500,000 triangles", hillsScene(scratch, 50000),
               hillsScene(scratch, 500000));
  compareSizes("10,000 and 100,000 people", test::openPlazaScene(10000),
               test::openPlazaScene(100000));
}

void reportEndurance(const Options& /*options*/) {
  std::printf("\nThe market sample: MB added to the heap, after each of eight hours\n");
  const PackPtr pack = Compiler().compile(std::make_shared<Level>(*loadSample("market")), {}).pack;
  World world(pack, {});
  printHeapByHour("Runtime", *pack, [&](Tick end) {
    while (world.tick() < end) {
      world.step();
    }
  });
  Playback playback({pack});
  printHeapByHour("Preview", *pack, [&](Tick end) { playback.goTo(end); });
}

}  // namespace throng::bench
