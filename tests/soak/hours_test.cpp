#include <numeric>

#include "model/analysis/run_stats.h"
#include "model/io/job.h"
#include "model/io/json.h"
#include "simcore/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/jam_meter.h"
#include "tests/support/real_levels.h"

namespace throng::test {
namespace {

/// Steps through some periods of equal length, and returns the arrivals in each.
std::vector<double> arrivalsByPeriod(World& world, int periods, double seconds,
                                     const std::function<void()>& eachTick) {
  std::vector<double> arrivals(periods);
  for (int period = 0; period < periods; ++period) {
    while (world.seconds() < seconds * (period + 1)) {
      world.step();
      eachTick();
      arrivals[period] +=
          static_cast<double>(std::ranges::count(world.events(), EventKind::Reached, &Event::kind));
    }
  }
  return arrivals;
}

double meanOf(std::span<const double> values) {
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// People go for ever between ten places on the map's largest island, two of which serve few at a
/// time. Every five minutes an alarm at one place sends them running against the streams.
void addLoopingCrowd(TestLevel& level, std::uint64_t seed) {
  constexpr int places = 10;
  const auto navMesh = level.compile().navMesh;
  const NavGraph& graph = navMesh->graph();
  const std::vector<float> areas = areasOnLargestIsland(graph);
  Random random(scramble(seed));
  const auto drawPosition = [&] {
    const int polygon = random.weighted(areas.size(), [&](std::size_t at) { return areas[at]; });
    return toJson(Value(graph.polygons[polygon].centre));
  };
  const auto placesBut = [](int exception) {
    Value::List ids;
    for (int place = 0; place < places; ++place) {
      if (place != exception) {
        ids.emplace_back("place" + toJson(place));
      }
    }
    return toJson(Value(ids));
  };
  for (int place = 0; place < places; ++place) {
    const Id id = "place" + toJson(place);
    level.add('"' + id + R"(": {"type": "Destination", "spawnRadius": 5, "dwellTime": [0, 6]})");
    level.set(id, R"("position": )" + drawPosition() + R"(, "nextDestinations": )" +
                      placesBut(place) + R"(, "capacity": )" + (place < 2 ? "3" : "0"));
  }
  level.add(R"(
    "flee": {"type": "RunFromPanic"},
    "person": {"type": "Archetype", "panicBehaviors": [{"behavior": "flee"}]},
    "people": {"type": "AgentList", "entries": [{"archetype": "person", "frequency": 6},
                                                {"archetype": "person", "groupMembers": ["person"]}]},
    "spawner": {"type": "Spawner", "agentList": "people"},
    "alarm": {"type": "RaisePanic", "radius": 12},
    "begin": {"type": "OnStart", "links": [{"target": "calm"}]},
    "calm": {"type": "Delay", "seconds": 270, "links": [{"target": "alarm"}, {"target": "ringing"}]},
    "ringing": {"type": "Delay", "seconds": 30,
                "links": [{"target": "alarm", "input": "stop"}, {"target": "calm"}]})");
  const int people = std::min(310, static_cast<int>(std::reduce(areas.begin(), areas.end()) / 6));
  level.set("spawner", R"("spawnPoints": )" + placesBut(-1) + R"(, "spawnNum": )" + toJson(people));
  level.set("alarm",
            R"("position": )" + toJson(level.level.object("place5")->values.at("position")));
}

}  // namespace

class HoursTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aLoopingCrowdKeepsMoving_data() {
    QTest::addColumn<QString>("map");
    QTest::addColumn<int>("seed");
    for (const std::string& map : realMaps()) {
      for (int seed = 1; seed <= 2; ++seed) {
        QTest::addRow("%s %d", map.c_str(), seed) << QString::fromStdString(map) << seed;
      }
    }
  }

  void aLoopingCrowdKeepsMoving() {
    QFETCH(QString, map);
    QFETCH(int, seed);
    std::optional<TestLevel> level = levelOfRealMap(map.toStdString());
    if (!level) {
      QFAIL("The test data is not here. Set THRONG_TEST_DATA.");
    }
    addLoopingCrowd(*level, seed);
    World world(level->pack(), {.seed = seed});
    JamMeter meter;
    const auto arrivals = arrivalsByPeriod(world, 6, 600, [&] { meter.take(world); });
    qInfo("%d people, %.0f to %.0f arrivals, longest stay %.0f s, closest %.2f m, %.2f%% close",
          world.livingCount(), std::ranges::min(arrivals), std::ranges::max(arrivals),
          meter.longestStay(), meter.closestOnFoot(), meter.percentClose());
    // Panics make single periods uneven.
    const double early = meanOf(std::span(arrivals).first(3));
    VERIFY_BETWEEN(meanOf(std::span(arrivals).last(3)) / early, 0.85, 2);
    VERIFY_BETWEEN(std::ranges::min(arrivals) / early, 0.5, 1);
    VERIFY_BETWEEN(meter.longestStay(), 0, 300);
    VERIFY_BETWEEN(meter.closestOnFoot(), 0.2, 1);
    VERIFY_BETWEEN(meter.percentClose(), 0, 3);
  }

  void aSampleKeepsItsThroughput_data() {
    QTest::addColumn<int>("hours");
    QTest::newRow("starter") << 24;
    QTest::newRow("market") << 24;
    QTest::newRow("station") << 24;
    QTest::newRow("city") << 2;
  }

  void aSampleKeepsItsThroughput() {
    QFETCH(int, hours);
    World world(TestLevel::sample(QTest::currentDataTag()).pack(), {.parallelFor = threadPool()});
    RunStats stats;
    float longestStall = 0;
    float longestWait = 0;
    const auto arrivals = arrivalsByPeriod(world, 12, hours * 300, [&] {
      stats.observe(world, {});
      if (world.tick() % 60 != 0) {
        return;
      }
      for (const AgentPlace& agent : world.livingAgents()) {
        const AgentStats& track = stats.agentStats[agent.handle.index];
        const bool isInLine =
            track.state == AgentState::Boarding || track.state == AgentState::Queueing;
        longestStall = std::max(longestStall, track.stillFor);
        longestWait = std::max(longestWait, isInLine ? track.unmovedFor : 0);
      }
    });
    qInfo("%.0f to %.0f arrivals, longest stall %.0f s, longest in one place of a line %.0f s",
          std::ranges::min(arrivals), std::ranges::max(arrivals), longestStall, longestWait);
    VERIFY_BETWEEN(std::ranges::min(arrivals) / meanOf(std::span(arrivals).first(4)), 0.95, 1);
    VERIFY_BETWEEN(longestStall, 0, 60);
    VERIFY_BETWEEN(longestWait, 0, 120);
  }

  void theEvacuatedHallStaysEmpty() {
    World world(TestLevel::sample("evacuation").pack());
    const auto arrivals = arrivalsByPeriod(world, 24, 3600, [] {});
    QVERIFY(arrivals.front() >= world.spawnedCount());
    QCOMPARE(world.livingCount(), 0);
  }
};

THRONG_SUITE(HoursTest);

}  // namespace throng::test

#include "hours_test.moc"
