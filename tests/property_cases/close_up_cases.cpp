#include "tests/property_cases/property_cases.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/film.h"
#include "tests/support/life_scenes.h"
#include "tests/support/poses.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

using Measure = std::function<double(const Still&)>;

Probe seenAt(double seconds, const Measure& measure, const Filming& filming = {}) {
  return [=](Run& run) { return measure(filmOf(run, seconds, filming).back()); };
}

Probe mostSeen(double seconds, const Measure& measure) {
  return [=](Run& run) { return measure(std::ranges::max(filmOf(run, seconds), {}, measure)); };
}

Measure heightOf(const char* bone) {
  return [bone](const Still& still) { return still.joint(bone).y; };
}

Measure turnOf(const char* bone) {
  return [bone](const Still& still) { return std::abs(still.headingOf(bone).x); };
}

const Measure hand = heightOf("RightHand");
const Range hanging(0.8, 1);
const Range atTheEar(1.4, 1.65);

TestLevel withPhone(const TestLevel& level) {
  return withOverlay(level, "phone", "On the phone");
}

void addOverlays(PropertyCases& cases) {
  const Probe handLater = seenAt(2, hand);
  cases.in(withPhone(standing()));
  cases.add("person.overlays", R"(["phone"])", handLater, hanging, atTheEar);
  cases.add(
      "person.attachments",
      R"([{"socketName": "rightHand", "list": [{"staticMesh": "phone", "overlay": "phone"}]}])",
      handLater, hanging, atTheEar);
  cases.in(withPhone(withMode(standing(), "blend")));
  cases.add("graph.overlays", R"([{"overlay": "phone", "when": "speed < 1"}])", handLater, hanging,
            atTheEar);

  TestLevel scene = withPhone(standing()).set("person", R"("overlays": ["phone"])");
  cases.in(scene);
  cases.add("phone.gripSocket", R"("carry")", handLater, atTheEar, {1, 1.3});
  cases.add("person.closeUpDistance", "10", seenAt(2, hand, {{.distance = 12}}), atTheEar, hanging);
  cases.in(
      withOverlay(scene, "tired", "Tired walk").set("person", R"("overlays": ["phone", "tired"])"));
  cases.add("tired.kind", R"("heldPose")", handLater, {1.3, 1.65}, {0.7, 1});

  const auto arm = [](const std::string& more) {
    return R"([{"region": "rightArm")" + more + "}]";
  };
  cases.in(scene.set("phone", R"("curves": )" + arm("")));
  cases.add("phone.pose", R"("stand")", handLater, atTheEar, hanging);
  cases.add("phone.curves", arm(R"(, "weight": 0.5)"), handLater, atTheEar, {1, 1.35});
  cases.add("phone.aimSweep", R"("aimSweep")", seenAt(2, hand, {{.aim = Vec3(0, -2, 1)}}),
            {1.3, 1.65}, {0.8, 1.1});
  cases.in(TestLevel(scene).set("phone", R"("curves": )" + arm(R"(, "additive": 1)")));
  cases.add("phone.basePose", R"("holdPhone")", handLater, atTheEar, hanging);

  // It runs bent forward.
  const Measure forearm = [](const Still& still) { return still.headingOf("RightArm").y; };
  cases.in(withPhone(march(4))
               .set("person", R"("overlays": ["phone"])")
               .set("phone", R"("pose": "stand", "curves": )" + arm("")));
  cases.add("phone.curves", arm(R"(, "space": "mesh")"), seenAt(3, forearm), {-25, -5},
            about(0, 4));
  const Measure swing = [](const Still& still) {
    return still.joint("RightHand").z - still.joint("RightArm").z;
  };
  cases.add("phone.curves", arm(R"(, "additive": 1)"), mostSeen(4, swing), {-0.1, 0.15},
            {0.2, 0.5});

  cases.in(withPhone(standing()).set("stand", R"("overlay": "phone")"));
  cases.add("phone.blendTime", "10", handLater, atTheEar, hanging);
}

void addStyle(PropertyCases& cases) {
  const Measure lean = [](const Still& still) { return std::abs(still.joint("Neck").x); };
  cases.in(march(3)
               .set("start", R"("position": [0, 0, 0])")
               .set("goal", R"("position": [8, 0, 0], "nextDestinations": ["corner"])")
               .add(R"("corner": {"type": "Destination", "position": [8, 0, 15]})"));
  cases.add("person.leanStrength", "0", mostSeen(5, lean), {0.15, 0.6}, {0, 0.06});

  // A behaviour that the player has set off would hold its gaze.
  cases.in(watchedFrom(standing(), {2, 0, 2})
               .set("stand", R"("duration": 0.1)")
               .set("person", R"("maxWalkingSpeed": 0.05, "idleAnimNames": ["stand"])"));
  cases.add("person.glanceDistance", "2", mostSeen(8, turnOf("Head")), about(45, 10), {0, 20});
  const auto swerve = [](double seconds, PostProcessRequest& request) {
    request.aim = Vec3(seconds > 1 ? 1 : 0, 0, 1);
  };
  cases.add("person.aimSmoothing", "5", seenAt(2, turnOf("Head"), {.direct = swerve}), about(45, 1),
            {1, 6});
  cases.in(turningOnTheSpot());
  cases.add("person.maxRootOffset", "5", mostSeen(2, turnOf("Hips")), {20, 45}, {0, 10});

  const Measure step = [](const Still& still) {
    return std::abs(still.joint("LeftFoot").y - still.joint("RightFoot").y);
  };
  const auto onTheSlope = [&](float distance) { return seenAt(2, step, {{.distance = distance}}); };
  cases.in(
      withMode(standing(), "blend")
          .add(
              R"("bank": {"type": "Block", "shape": "ramp", "position": [0, 1, 5], "rotation": [0, 90, 0], "size": [30, 2, 6]})")
          .set("start", R"("position": [0, 1, 0])")
          .set("goal", R"("position": [0, 1, 15])"));
  const Range uneven(0.04, 0.12);
  const Range even(0, 0.01);
  cases.add("person.footPlacement", R"("locked")", onTheSlope(0), uneven, even);
  cases.add("person.ikDistance", "5", onTheSlope(6), uneven, even);
  cases.add("gait.footprint", "false", onTheSlope(0), uneven, even);
}

void addStates(PropertyCases& cases) {
  TestLevel scene = withMode(standing(), "blend").set("graph", R"(
    "states": [{"name": "first", "clips": [{"clip": "sit"}]}, {"name": "second"}])");
  cases.in(scene);
  const Probe sitting = at(2, shareOf("sit"));
  cases.add("gait.mode", R"("stateMachine")", sitting, 0, 1);
  cases.in(scene.set("gait", R"("mode": "stateMachine")"));
  cases.add("graph.states", R"([{"name": "first"}])", sitting, 1, 0);
  cases.add("graph.transitions", R"([{"to": "second", "when": "stateTime > 1"}])", sitting, 1, 0);
}

void addReach(PropertyCases& cases) {
  TestLevel scene =
      march(1.34)
          .set("start", R"("position": [0, 0, 0])")
          .set(
              "goal",
              R"("position": [0, 0, 1], "radius": 0.2, "dwellTime": [9, 9], "handle": [0, 1.5, 0.4])");
  cases.in(scene);
  cases.add("goal.reachWith", R"("right")", seenAt(3, hand), hanging, about(1.5, 0.08));
  cases.in(scene.set("goal", R"("reachWith": "right")"));
  cases.add("goal.handle", "[0, 0.5, 0.4]", seenAt(3, hand), about(1.5, 0.08), about(0.55, 0.08));
}

/// `id` holds the person still, with something in mind.
void addBearing(PropertyCases& cases, const TestLevel& scene, const Id& id) {
  cases.in(withPhone(scene));
  cases.add(id + ".overlay", R"("phone")", seenAt(3, hand), {0.8, 1.3}, atTheEar);
  cases.add(id + ".coverHeight", "1.2", seenAt(3, heightOf("Head")), {1.4, 1.6}, {0.9, 1.1});
}

void addBearings(PropertyCases& cases) {
  const Probe chest = seenAt(3, turnOf("Spine2"));
  // It sees the player, whom it has in mind from then on.
  const TestLevel scene = watchedFrom(standing(), {4, 0, 3})
                              .set("person", R"("randomBehaviors": [], "maxWalkingSpeed": 0.05)");
  for (const std::string type : {"PlayAnimation", "RunFromPanic", "CustomBehavior", "Locomotion"}) {
    addBearing(
        cases,
        TestLevel(scene)
            .add(R"("act": {"type": ")" + type +
                 R"(", "idleBehavior": true, "duration": 9, "faceActionTargetFirst": false})")
            .set("person", R"("seePlayerBehaviors": [{"behavior": "act"}])"),
        "act");
    cases.add("act.aimAtTarget", "true", chest, {0, 25}, {35, 75});
  }
  addBearing(
      cases,
      family()
          .add(R"("wait": {"type": "WaitForGroup", "faceActionTargetFirst": false},
       "dawdle": {"type": "PlayAnimation", "duration": 30})")
          .set("child", R"("spawnBehaviors": [{"behavior": "dawdle"}])")
          .set(
              "person",
              R"("meshMinScale3D": [1, 1, 1], "meshMaxScale3D": [1, 1, 1], "desiredGroupRadius": 0.5,
            "idleAnimNames": ["stand"], "maxWalkingSpeed": 0.5,
            "groupWaitingBehaviors": [{"behavior": "wait"}])"),
      "wait");
  cases.add("wait.aimAtTarget", "true", chest, {0, 45}, {60, 75});
  addBearing(cases,
             TestLevel(scene)
                 .add(R"("sign": {"type": "Marker", "position": [0, 6, 4]},
              "nod": {"type": "AnimMask", "bodyParts": ["head"]},
              "cue": {"type": "PlayAgentAnimation", "animationList": ["idle"], "looping": true,
                      "animationMask": "nod", "actionFocus": "sign"})")
                 .set("spawner", R"("links": [{"target": "cue"}])"),
             "cue");
  // It turns to face the sign, which leaves only the pitch.
  cases.add("cue.aimAtTarget", "true",
            seenAt(3, [](const Still& still) { return still.headingOf("Spine2").y; }), {0, 7},
            {11, 18});
}

void addAttentiveBearings(PropertyCases& cases) {
  for (const std::string type :
       {R"("Watch")", R"("Wait")", R"("BackAway", "distance": 0)", R"("Gather", "radius": 1.2)",
        R"("GoTo", "distance": 0.2)", R"("Follow")"}) {
    addBearing(cases,
               onlooker(R"("type": )" + type)
                   .set("raise", R"("position": [0, 0.5, 1.2])")
                   .set("person", R"("maxWalkingSpeed": 0.05)"),
               "act");
    cases.add("act.aimAtTarget", "true",
              seenAt(3, [](const Still& still) { return std::abs(still.headingOf("Spine2").y); }),
              {0, 8}, {10, 20});
  }
}

}  // namespace

void addCloseUpCases(PropertyCases& cases) {
  addOverlays(cases);
  addStyle(cases);
  addStates(cases);
  addReach(cases);
  addAttentiveBearings(cases);
  addBearings(cases);
}

}  // namespace throng::test
