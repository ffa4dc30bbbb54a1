#include "tests/property_cases/property_cases.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/film.h"
#include "tests/support/place_scenes.h"
#include "tests/support/poses.h"
#include "tests/support/varied_scenes.h"

namespace throng::test {
namespace {

double differentLooks(Run& run) {
  std::set<std::uint64_t> signatures;
  for (const AgentView& agent : run.until(5).agents) {
    signatures.insert(signatureOf(run.world.pack().animSets[0], agent.look));
  }
  return static_cast<double>(signatures.size());
}

void addLooks(PropertyCases& cases) {
  static const Scratch scratch;
  cases.in(withDoll(crowd(30), scratch));
  cases.add("hero.materials",
            R"([{"material": "cloth", "tints": ["#ff0000", "#00ff00", "#0000ff"]}])",
            differentLooks, 1, 3);
  cases.add("hero.materials",
            R"([{"textures": ["", ")" + scratch.path("red.png").toStdString() + R"("]}])",
            differentLooks, 1, 2);
  cases.add("hero.parts", R"([{"name": "hats", "meshes": ["cap", "crown"], "isOptional": true}])",
            differentLooks, 1, 3);

  const Probe height = at(1, oldest([](const AgentView& agent) { return agent.scale.y; }));
  cases.in(march(1.34));
  cases.add("person.builds", R"([{"build": "child"}])", height, 1, about(0.7, 0.001));
  cases.add("person.reportsFootsteps", "true", tally(EventKind::Marker, {}, 10), 0, about(18, 2));
  cases.in(
      march(1.34).add(R"("hero": {"type": "Character"})").set("person", R"("character": "hero")"));
  cases.add("hero.builds", R"([{"name": "tall", "height": 1.5}])", height, 1, 1.5);
  cases.add("hero.builds", R"([{"name": "hasty", "walk": "jog"}])", at(3, shareOf("jog")), 0,
            about(1, 0.01));
  cases.add("hero.clips", R"([{"name": "walk", "markers": [{"name": "swing", "time": 0.3}]}])",
            tally(EventKind::Marker, {}, 10), 0, about(9, 1));
}

void addBodies(PropertyCases& cases) {
  cases.in(crowd(12));
  cases.add("person.bodyLength", "2", [](Run& run) { return run.until(8).closestPair(); },
            {0.3, 1.2}, {1.5, 4});
  cases.in(runInto());
  cases.add("person.knockDownSpeed", "4", least(3, jointAt("Hips", 1)), {0.8, 1}, {0, 0.2});
  cases.in(overTheWall(1));
  cases.add("link.jumpHeight", "1.2", most(15, oldest(along(1))), about(0, 0.1), about(1.2, 0.1));

  // The aim drops at 1 s, and the hand is seen a moment later.
  const Probe hand = [](Run& run) {
    const Filming dropping{.direct = [](double seconds, PostProcessRequest& request) {
      request.aim = Vec3(0, seconds < 1 ? 0 : -2, 1);
    }};
    return filmOf(run, 1.5, dropping).back().joint("RightHand").y;
  };
  cases.in(withOverlay(standing(), "aim", "Aiming").set("person", R"("overlays": ["aim"])"));
  cases.add("person.sweepSmoothing", "5", hand, {0.8, 1.1}, {1.25, 1.7});
}

void addMarkerNodes(PropertyCases& cases) {
  const Probe rings = tally(EventKind::GameEvent, "bell", 10);
  const TestLevel scene = march(1.34).add(R"("bell": {"type": "SendGameEvent", "event": "ring"},
                                              "hear": {"type": "OnMarker", "marker": "leftStep"})");
  cases.in(scene);
  cases.add("hear.links", R"([{"target": "bell"}])", rings, 0, about(9, 1));
  cases.in(TestLevel(scene).set("hear", R"("links": [{"target": "bell"}])"));
  cases.add("hear.marker", R"("sneeze")", rings, about(9, 1), 0);
}

}  // namespace

void addVarietyCases(PropertyCases& cases) {
  addLooks(cases);
  addBodies(cases);
  addMarkerNodes(cases);
}

}  // namespace throng::test
