#include "tests/support/checks.h"
#include "tests/support/place_scenes.h"
#include "tests/support/run.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace throng::test {
namespace {

/// Steps until a command has ended, and returns "done", why it failed, or "never".
std::string outcomeOf(Run& run, Command command, double seconds = 90) {
  for (const double end = run.world.seconds() + seconds; run.world.seconds() < end;) {
    run.step();
    for (const Event& event : run.world.events()) {
      if (event.command == command) {
        return event.kind == EventKind::CommandDone ? "done" : std::string(nameOf(event.mishap));
      }
    }
  }
  return "never";
}

Run& wait(Run& run, double seconds) {
  return run.until(run.world.seconds() + seconds);
}

float distanceFrom(const AgentView& agent, Vec3 point) {
  return glm::distance(agent.position, point);
}

}  // namespace

class CommandTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void someoneWhoIsSentStaysThereUntilReleased() {
    Run run(withDoors(stroll()));
    const AgentHandle who = run.until(2).agents.at(0).handle;
    const Vec3 spot(8, 0, -12);
    QCOMPARE(outcomeOf(run.post(input::GoTo{who, spot}), Command::GoTo), "done");
    VERIFY_BETWEEN(distanceFrom(wait(run, 60).agents.at(0), spot), 0, 0.2);
    QCOMPARE(run.agents[0].state(), "staying");
    wait(run.post(input::Release{who}), 40);
    QCOMPARE(run.count(EventKind::Reached, "goal"), 1);
    QVERIFY(run.agents.empty());
  }

  void aWalkTakesALinkOrFailsWithItsCause() {
    Run run(overTheWall(1));
    const AgentHandle who = run.until(0.5).agents.at(0).handle;
    QCOMPARE(outcomeOf(run.post(input::GoTo{who, {12, 0, 9}}), Command::GoTo), "done");
    VERIFY_BETWEEN(distanceFrom(run.agents.at(0), {12, 0, 9}), 0, 0.2);
    QCOMPARE(outcomeOf(run.post(input::GoTo{who, {-12, 0, 9}}), Command::GoTo), "unreachable");
    QVERIFY(!run.world.post(input::GoTo{who, {0, 50, 0}}));
    run.post(input::GoTo{who, {20, 0, 0}}).step();
    QCOMPARE(outcomeOf(run.post(input::Stop{who}), Command::GoTo), "replaced");
    run.post(input::GoTo{who, {20, 0, 0}}).step();
    QCOMPARE(outcomeOf(run.post(input::Damage{who, 1000}), Command::GoTo), "dead");
  }

  void aCrowdThatIsSentToOneSpotAllArrives_data() {
    QTest::addColumn<int>("people");
    for (const int people : {40, 60, 80, 100, 120}) {
      QTest::addRow("%d", people) << people;
    }
  }

  void aCrowdThatIsSentToOneSpotAllArrives() {
    QFETCH(int, people);
    Run run(crowd(people));
    for (const AgentView& agent : std::vector(run.until(3).agents)) {
      run.post(input::GoTo{agent.handle, {0, 0, 10}});
    }
    const auto sent = std::ssize(run.agents);
    QCOMPARE(wait(run, 70).count(EventKind::CommandDone), sent);
    VERIFY_BETWEEN(run.closestPair(), 0.35, 1);
    VERIFY_BETWEEN(distanceFrom(std::ranges::max(run.agents, {},
                                                 [](const AgentView& agent) {
                                                   return distanceFrom(agent, {0, 0, 10});
                                                 }),
                                {0, 0, 10}),
                   2, 7);
  }

  void aPersonStopsFacesAndIgnoresAPanic() {
    Run run(withPanic(stroll(), 8, {-6, 0, 0}));
    const AgentHandle who = run.until(3).agents.at(0).handle;
    QCOMPARE(outcomeOf(run.post(input::Stop{who}), Command::Stop, 2), "done");
    const Vec3 spot = run.agents.at(0).position;
    QCOMPARE(outcomeOf(run.post(input::Face{who, spot + Vec3(0, 0, -5)}), Command::Face, 3),
             "done");
    VERIFY_NEAR(std::abs(run.until(15).agents.at(0).yaw), 180, 3);
    VERIFY_BETWEEN(distanceFrom(run.agents[0], spot), 0, 0.05);
  }

  void aFollowerKeepsUpAndTellsWhenItsLeaderHasGone() {
    Run run(withDoors(crowd(2)));
    const AgentHandle leader = run.until(2).agents.at(0).handle;
    const AgentHandle follower = run.agents.at(1).handle;
    run.post(input::Follow{follower, leader, noIndex, 1.5F})
        .post(input::SetPace{leader, 2.2F})
        .post(input::GoTo{leader, {22, 0, 15}});
    float farthest = 0;
    wait(run, 5).until(30, [&] {
      farthest = std::max(farthest, distanceFrom(run.agents[0], run.agents[1].position));
    });
    VERIFY_BETWEEN(farthest, 1, 3.5);
    VERIFY_BETWEEN(distanceFrom(run.agents[0], run.agents[1].position), 0.8, 2);
    QCOMPARE(outcomeOf(run.post(input::Remove{leader}), Command::Follow), "lost");
  }

  void aPaceLastsUntilRelease() {
    Run run(stroll());
    const AgentHandle who = run.until(1).agents.at(0).handle;
    const float own = run.until(2).agents.at(0).speed;
    VERIFY_NEAR(wait(run.post(input::SetPace{who, 3}), 2).agents.at(0).speed, 3, 0.1);
    VERIFY_NEAR(wait(run.post(input::Release{who}), 2).agents.at(0).speed, own, 0.1);
  }

  void anyBehaviourStartsAndItsEndIsTold() {
    Run run(stroll().add(
        R"("wave": {"type": "PlayAnimation", "animationList": ["wave"]}, "look": {"type": "Watch", "duration": 2},
        "both": {"type": "Sequence", "steps": ["wave", "look"]}, "chat": {"type": "Converse"})"));
    const AgentHandle who = run.until(1).agents.at(0).handle;
    QCOMPARE(
        outcomeOf(run.post(input::StartBehavior{who, "both", Vec3(0, 0, 9)}), Command::Behavior),
        "done");
    QCOMPARE(run.count(EventKind::BehaviorEnded, "look"), 1);
    QCOMPARE(outcomeOf(run.post(input::StartBehavior{who, "chat"}), Command::Behavior),
             "interrupted");
    QCOMPARE(wait(run, 40).count(EventKind::Reached, "goal"), 1);
  }

  void aSitterGetsUpToObeyAndLeavesAtOnceWhenTeleported() {
    for (const bool isTeleported : {false, true}) {
      Run run(benchScene(1));
      while (run.agents.empty() || run.agents[0].ride.stage != RideStage::Seated) {
        run.step();
      }
      const AgentHandle who = run.agents[0].handle;
      const Vec3 spot(9, 0, 9);
      run.post(isTeleported ? Input(input::Teleport{who, spot}) : input::GoTo{who, spot});
      QCOMPARE(outcomeOf(run, isTeleported ? Command::Teleport : Command::GoTo,
                         isTeleported ? 0.03 : 30),
               "done");
      VERIFY_BETWEEN(distanceFrom(run.agents.at(0), spot), 0, 0.2);
      QVERIFY(wait(run.post(input::Release{who}), 90).agents.empty());
    }
  }

  void aTakenPersonComesBackTheSameAndRejoinsItsGroup() {
    Run run(family().set("goal", R"("dwellTime": [20, 20])"));
    const AgentHandle who = run.until(2).agents.at(0).handle;
    const AgentView before = wait(run.post(input::Damage{who, 30}), 0.1).agents.at(0);
    run.post(input::Take{who});
    Vec3 spot = before.position;
    for (int tick = 0; tick < 150; ++tick) {
      spot.z += 0.05F;
      run.post(input::Move{who, spot}).step();
      QCOMPARE(run.agents.at(0).position, spot);
    }
    VERIFY_NEAR(run.agents[0].speed, 1.5, 0.01);
    VERIFY_NEAR(run.agents[0].yaw, 0, 1);
    QCOMPARE(outcomeOf(run.post(input::GoTo{who, Vec3(0)}), Command::GoTo), "taken");
    run.post(input::Move{who, {spot.x, 30, 90}}).post(input::Release{who}).step();
    const AgentView after = run.agents.at(0);
    QVERIFY(after.look == before.look && after.scale == before.scale && after.health == 70 &&
            after.group == before.group);
    VERIFY_BETWEEN(after.position.z, 19, 20);
    QCOMPARE(outcomeOf(run.post(input::Move{who, spot}), Command::Move), "notTaken");
    const Happenings gone = wait(run, 120).all(EventKind::Removed);
    QCOMPARE(gone.size(), 2U);
    VERIFY_NEAR(gone[0].time, gone[1].time, 4);
  }

  void someoneWhoRejoinsItsGroupKeepsOutOfAPlaceThatDoesNotAdmitIt() {
    Run run(family()
                .add(R"("bar": {"type": "Destination", "position": [-10, 0, 15], "radius": 2,
                    "dwellTime": [20, 20], "restrictedArchetypes": ["child"],
                    "nextDestinations": ["exit"]})")
                .set("goal", R"("nextDestinations": ["bar"])"));
    const AgentHandle child = run.until(1).agents.at(1).handle;
    wait(run.post(input::Stop{child}), 25);
    QCOMPARE(run.count(EventKind::DestinationChosen, "bar"), 1);
    wait(run.post(input::Release{child}), 120);
    QCOMPARE(run.count(EventKind::DestinationChosen, "bar"), 1);
    QCOMPARE(run.count(EventKind::Reached, "exit"), 2);
  }

  void aPanicInASequenceEndsAnOrder() {
    Run run(stroll().set("exit", R"("fleeDestination": true)").add(R"(
        "pause": {"type": "Watch", "duration": 2}, "flee": {"type": "RunFromPanic"},
        "bolt": {"type": "Sequence", "steps": ["pause", "flee"]})"));
    const AgentHandle who = run.until(1).agents.at(0).handle;
    run.post(input::GoTo{who, {0, 0, -18}}).post(input::StartBehavior{who, "bolt"});
    QCOMPARE(outcomeOf(run, Command::GoTo), "replaced");
    QVERIFY(run.agents.at(0).order == Command::None);
    QCOMPARE(wait(run, 30).count(EventKind::Reached, "exit"), 1);
  }

  void movingADestinationEndsItsVisitsWithTheirEvents() {
    Run run(stroll()
                .add(R"("browse": {"type": "Watch", "duration": 100})")
                .set("goal", R"("reachedBehaviors": [{"behavior": "browse"}])"));
    QCOMPARE(run.until(30).count(EventKind::BehaviorStarted), 1);
    run.post(input::MoveObject{"goal", {-10, 0, 10}}).step();
    QCOMPARE(run.count(EventKind::BehaviorEnded), 1);
    QCOMPARE(run.count(EventKind::Left, "goal"), 1);
    QCOMPARE(wait(run, 30).count(EventKind::Reached, "goal"), 2);
  }

  void peopleWalkRoundSomeoneWhoIsTaken() {
    Run run(crowd(60));
    const AgentHandle who = run.until(1).agents.at(0).handle;
    run.post(input::Take{who}).post(input::Move{who, Vec3(0)}).step();
    float closest = 9;
    run.until(60, [&] {
      for (const AgentView& other : run.agents | std::views::drop(1)) {
        closest = std::min(closest, distanceFrom(other, Vec3(0)));
      }
    });
    VERIFY_BETWEEN(closest, 0.35, 1);
    QCOMPARE(run.agents.size(), 1U);
    QCOMPARE(run.agents[0].position, Vec3(0));
  }

  void aTakenBodyStaysUntilItIsReleased() {
    Run run(stroll().set("person", R"("deadBodyDuration": 2)"));
    const AgentHandle who = run.until(1).agents.at(0).handle;
    run.post(input::Damage{who, 1000}).post(input::Take{who}).post(input::Move{who, {3, 4, 5}});
    QCOMPARE(run.until(20).agents.at(0).position, Vec3(3, 4, 5));
    QVERIFY(wait(run.post(input::Release{who}), 1).agents.empty());
  }

  void aLookSpawnsTheSamePersonAgain() {
    Run run(stroll().set(
        "person", R"("meshMinScale3D": [0.8, 0.8, 0.8], "meshMaxScale3D": [1.2, 1.2, 1.2])"));
    const AgentView first = run.until(1).agents.at(0);
    run.post(input::Spawn{.archetype = "person", .look = first.look, .health = 12, .userData = 9})
        .step();
    const AgentView& again = run.agents.back();
    QVERIFY(again.number != first.number && again.look == first.look && again.scale == first.scale);
    QVERIFY(again.health == 12 && again.userData == 9);
    QCOMPARE(std::ranges::find(run.world.events(), again.number, &Event::agent)->userData, 9U);
  }
};

THRONG_SUITE(CommandTest);

}  // namespace throng::test

#include "command_test.moc"
