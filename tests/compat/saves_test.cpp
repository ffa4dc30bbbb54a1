#include "tests/support/checks.h"
#include "tests/support/run.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

Bytes storedBytes(const QString& name) {
  const QByteArray content = contentOf(sourcePath("tests/compat/" + name));
  return {content.begin(), content.end()};
}

}  // namespace

class SavesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aSaveOfTheFirstReleaseRestoresWhole() {
    World world(*loadPack(storedBytes("v1/busy.throngpack")));
    const auto loaded = world.load(storedBytes("v1/busy.save"));
    QVERIFY2(loaded, loaded ? "" : loaded.error().message.c_str());
    QVERIFY(loaded->empty());
    QCOMPARE(world.tick(), 1500);
    std::vector<AgentView> agents;
    world.viewAgents(agents);
    QCOMPARE(std::ranges::count_if(agents, &AgentView::isAlive), 286);
    const AgentView oldest = agents.front();
    QCOMPARE(oldest.number, 1U);
    VERIFY_NEAR(oldest.position.x, -17.2362, 0.001);
    // A game may have stored the handle that 0.1 gave it.
    QCOMPARE(oldest.id, AgentId{oldest.handle.generation} << 32U | AgentId(oldest.handle.index));
    QVERIFY(world.findAgent(oldest.id));
    for (int tick = 0; tick < 300; ++tick) {
      world.step();
    }
    QVERIFY(world.viewAgent(oldest.handle));
  }

  void aRecordingOfTheFirstReleasePlaysItsInputs() {
    const auto recording = decodeRecording(storedBytes("v1/busy.throngrec"));
    QVERIFY2(recording, recording ? "" : recording.error().message.c_str());
    QCOMPARE((*recording)->end, 3000);
    World world(*loadPack(storedBytes("v1/busy.throngpack")), {.replay = *recording});
    int spawnedByTheGame = 0;
    while (world.tick() < (*recording)->end) {
      world.step();
      spawnedByTheGame += static_cast<int>(std::ranges::count(world.events(), 7U, &Event::tag));
    }
    QCOMPARE(spawnedByTheGame, 9);
  }
};

THRONG_SUITE(SavesTest);

}  // namespace throng::test

#include "saves_test.moc"
