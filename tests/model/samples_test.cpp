#include "model/analysis/checks.h"
#include "tests/support/checks.h"
#include "tests/support/run.h"
#include "tests/support/seeds.h"

namespace throng::test {

class SamplesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void eachPassesItsOwnChecks() {
    for (const std::string name : {"market", "station", "evacuation", "city"}) {
      const TestLevel sample = TestLevel::sample(name);
      for (const CheckRun& trial : runChecks(sample.level, sample.pack(), 1, byTier(1, seedCount()),
                                             {.parallelFor = threadPool()})) {
        QVERIFY(trial.verdicts.size() >= 2);
        for (const Verdict& verdict : trial.verdicts) {
          const std::string where = name + ", seed " + std::to_string(trial.seed) + ": ";
          QVERIFY2(verdict.hasPassed, (where + verdict.message).c_str());
        }
      }
    }
  }

  void inTheMarketPeopleQueueSitAndGreet() {
    Run run(TestLevel::sample("market"));
    run.until(120);
    QVERIFY(run.count(EventKind::QueueJoined) > 10);
    QVERIFY(run.count(EventKind::Reached, "bench-south") > 0);
    QVERIFY(run.count(EventKind::BehaviorStarted, "table-talk") > 0);
    QVERIFY(run.count(EventKind::BehaviorStarted, "meet") > 0);
  }

  void atTheStationEachTrainBringsPeopleAndTakesOthers() {
    Run run(TestLevel::sample("station"));
    run.until(130);
    const Happenings trains = run.all(EventKind::GameEvent, "announce");
    QCOMPARE(trains.size(), 2U);
    QVERIFY(run.count(EventKind::Reached, "hall") > 60);
    const Happenings boardings = run.all(EventKind::Reached, "car1");
    QVERIFY(boardings.front().time > trains.front().time);
    QVERIFY(boardings.front().time < trains.back().time);
    QVERIFY(boardings.back().time > trains.back().time);
  }
};

THRONG_SUITE(SamplesTest);

}  // namespace throng::test

#include "samples_test.moc"
