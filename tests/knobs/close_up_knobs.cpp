#include "tests/knobs/knobs.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/film.h"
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

void addOverlays(Knobs& knobs) {
  const Probe handLater = seenAt(2, hand);
  knobs.in(withPhone(standing()));
  knobs.add("person.overlays", R"(["phone"])", handLater, hanging, atTheEar);
  knobs.add(
      "person.attachments",
      R"([{"socketName": "rightHand", "list": [{"staticMesh": "phone", "overlay": "phone"}]}])",
      handLater, hanging, atTheEar);
  knobs.in(withPhone(withMode(standing(), "blend")));
  knobs.add("graph.overlays", R"([{"overlay": "phone", "when": "speed < 1"}])", handLater, hanging,
            atTheEar);

  TestLevel scene = withPhone(standing()).set("person", R"("overlays": ["phone"])");
  knobs.in(scene);
  knobs.add("phone.gripSocket", R"("carry")", handLater, atTheEar, {1, 1.3});
  knobs.add("person.closeUpDistance", "10", seenAt(2, hand, {{.distance = 12}}), atTheEar, hanging);
  knobs.in(
      withOverlay(scene, "tired", "Tired walk").set("person", R"("overlays": ["phone", "tired"])"));
  knobs.add("tired.kind", R"("heldPose")", handLater, {1.3, 1.65}, {0.7, 1});

  const auto arm = [](const std::string& more) {
    return R"([{"region": "rightArm")" + more + "}]";
  };
  knobs.in(scene.set("phone", R"("curves": )" + arm("")));
  knobs.add("phone.pose", R"("stand")", handLater, atTheEar, hanging);
  knobs.add("phone.curves", arm(R"(, "weight": 0.5)"), handLater, atTheEar, {1, 1.35});
  knobs.add("phone.aimSweep", R"("aimSweep")", seenAt(2, hand, {{.aim = Vec3(0, -2, 1)}}),
            {1.3, 1.65}, {0.8, 1.1});
  knobs.in(TestLevel(scene).set("phone", R"("curves": )" + arm(R"(, "additive": 1)")));
  knobs.add("phone.basePose", R"("holdPhone")", handLater, atTheEar, hanging);

  // It runs bent forward.
  const Measure forearm = [](const Still& still) { return still.headingOf("RightArm").y; };
  knobs.in(withPhone(march(4))
               .set("person", R"("overlays": ["phone"])")
               .set("phone", R"("pose": "stand", "curves": )" + arm("")));
  knobs.add("phone.curves", arm(R"(, "space": "mesh")"), seenAt(3, forearm), {-25, -5},
            about(0, 4));
  const Measure swing = [](const Still& still) {
    return still.joint("RightHand").z - still.joint("RightArm").z;
  };
  knobs.add("phone.curves", arm(R"(, "additive": 1)"), mostSeen(4, swing), {-0.1, 0.15},
            {0.2, 0.5});

  knobs.in(withPhone(standing()).set("stand", R"("overlay": "phone")"));
  knobs.add("phone.blendTime", "10", handLater, atTheEar, hanging);
}

void addStyle(Knobs& knobs) {
  const Measure lean = [](const Still& still) { return std::abs(still.joint("Neck").x); };
  knobs.in(march(3)
               .set("start", R"("position": [0, 0, 0])")
               .set("goal", R"("position": [8, 0, 0], "nextDestinations": ["corner"])")
               .add(R"("corner": {"type": "Destination", "position": [8, 0, 15]})"));
  knobs.add("person.leanStrength", "0", mostSeen(5, lean), {0.15, 0.6}, {0, 0.06});

  // A behaviour that the player has set off would hold its gaze.
  knobs.in(watchedFrom(standing(), {2, 0, 2})
               .set("stand", R"("duration": 0.1)")
               .set("person", R"("maxWalkingSpeed": 0.05)"));
  knobs.add("person.glanceDistance", "2", mostSeen(8, turnOf("Head")), about(45, 10), {0, 20});
  const auto swerve = [](double seconds, CloseUpRequest& request) {
    request.aim = Vec3(seconds > 1 ? 1 : 0, 0, 1);
  };
  knobs.add("person.aimSmoothing", "5", seenAt(2, turnOf("Head"), {.direct = swerve}), about(45, 1),
            {1, 6});
  knobs.in(turningOnTheSpot());
  knobs.add("person.maxRootOffset", "5", mostSeen(2, turnOf("Hips")), {20, 45}, {0, 10});

  const Measure step = [](const Still& still) {
    return std::abs(still.joint("LeftFoot").y - still.joint("RightFoot").y);
  };
  const auto onTheSlope = [&](float distance) { return seenAt(2, step, {{.distance = distance}}); };
  knobs.in(
      withMode(standing(), "blend")
          .add(
              R"("bank": {"type": "Block", "shape": "ramp", "position": [0, 1, 5], "rotation": [0, 90, 0], "size": [30, 2, 6]})")
          .set("start", R"("position": [0, 1, 0])")
          .set("goal", R"("position": [0, 1, 15])"));
  const Range uneven(0.04, 0.12);
  const Range even(0, 0.01);
  knobs.add("person.footPlacement", R"("locked")", onTheSlope(0), uneven, even);
  knobs.add("person.ikDistance", "5", onTheSlope(6), uneven, even);
  knobs.add("gait.footprint", "false", onTheSlope(0), uneven, even);
}

void addStates(Knobs& knobs) {
  TestLevel scene = withMode(standing(), "blend").set("graph", R"(
    "states": [{"name": "first", "clips": [{"clip": "sit"}]}, {"name": "second"}])");
  knobs.in(scene);
  const Probe sitting = at(2, shareOf("sit"));
  knobs.add("gait.mode", R"("stateMachine")", sitting, 0, 1);
  knobs.in(scene.set("gait", R"("mode": "stateMachine")"));
  knobs.add("graph.states", R"([{"name": "first"}])", sitting, 1, 0);
  knobs.add("graph.transitions", R"([{"to": "second", "when": "stateTime > 1"}])", sitting, 1, 0);
}

void addReach(Knobs& knobs) {
  TestLevel scene =
      march(1.34)
          .set("start", R"("position": [0, 0, 0])")
          .set(
              "goal",
              R"("position": [0, 0, 1], "radius": 0.2, "dwellTime": [9, 9], "handle": [0, 1.5, 0.4])");
  knobs.in(scene);
  knobs.add("goal.reachWith", R"("right")", seenAt(3, hand), hanging, about(1.5, 0.08));
  knobs.in(scene.set("goal", R"("reachWith": "right")"));
  knobs.add("goal.handle", "[0, 0.5, 0.4]", seenAt(3, hand), about(1.5, 0.08), about(0.55, 0.08));
}

/// `id` holds the person still, with something in mind.
void addBearing(Knobs& knobs, const TestLevel& scene, const Id& id) {
  knobs.in(withPhone(scene));
  knobs.add(id + ".overlay", R"("phone")", seenAt(3, hand), {0.8, 1.3}, atTheEar);
  knobs.add(id + ".coverHeight", "1.2", seenAt(3, heightOf("Head")), {1.4, 1.6}, {0.9, 1.1});
}

void addBearings(Knobs& knobs) {
  const Probe chest = seenAt(3, turnOf("Spine2"));
  // It sees the player, whom it has in mind from then on.
  const TestLevel scene = watchedFrom(standing(), {4, 0, 3})
                              .set("person", R"("randomBehaviors": [], "maxWalkingSpeed": 0.05)");
  for (const std::string type : {"PlayAnimation", "RunFromPanic", "CustomBehavior", "Locomotion"}) {
    addBearing(
        knobs,
        TestLevel(scene)
            .add(R"("act": {"type": ")" + type +
                 R"(", "idleBehavior": true, "duration": 9, "faceActionTargetFirst": false})")
            .set("person", R"("seePlayerBehaviors": [{"behavior": "act"}])"),
        "act");
    knobs.add("act.aimAtTarget", "true", chest, {0, 25}, {35, 75});
  }
  addBearing(
      knobs,
      family()
          .add(R"("wait": {"type": "WaitForGroup", "faceActionTargetFirst": false},
       "dawdle": {"type": "PlayAnimation", "duration": 30})")
          .set("child", R"("spawnBehaviors": [{"behavior": "dawdle"}])")
          .set(
              "person",
              R"("meshMinScale3D": [1, 1, 1], "meshMaxScale3D": [1, 1, 1], "desiredGroupRadius": 0.5,
            "maxWalkingSpeed": 0.5, "groupWaitingBehaviors": [{"behavior": "wait"}])"),
      "wait");
  knobs.add("wait.aimAtTarget", "true", chest, {0, 45}, {60, 75});
  addBearing(knobs,
             TestLevel(scene)
                 .add(R"("sign": {"type": "Marker", "position": [0, 6, 4]},
              "nod": {"type": "AnimMask", "bodyParts": ["head"]},
              "cue": {"type": "PlayAgentAnimation", "animationList": ["idle"], "looping": true,
                      "animationMask": "nod", "actionFocus": "sign"})")
                 .set("spawner", R"("links": [{"target": "cue"}])"),
             "cue");
  // It turns to face the sign, which leaves only the pitch.
  knobs.add("cue.aimAtTarget", "true",
            seenAt(3, [](const Still& still) { return still.headingOf("Spine2").y; }), {0, 7},
            {11, 18});
}

}  // namespace

void addCloseUpKnobs(Knobs& knobs) {
  addOverlays(knobs);
  addStyle(knobs);
  addStates(knobs);
  addReach(knobs);
  addBearings(knobs);
}

}  // namespace throng::test
