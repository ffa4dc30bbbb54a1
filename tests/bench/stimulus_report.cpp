#include <cstdio>

#include "simcore/world/world.h"
#include "tests/bench/reports.h"
#include "tests/support/test_level.h"

namespace throng::bench {
namespace {

/// So many people stroll over a square, one to every 8 square metres.
test::TestLevel squareFor(int people) {
  const float half = std::sqrt(8.0F * static_cast<float>(people)) / 2;
  test::TestLevel level(R"(
    "person": {"type": "Archetype"}, "people": {"type": "AgentList", "entries": [{"archetype": "person"}]},
    "stare": {"type": "Watch"},
    "sight": {"type": "Stimulus", "duration": 0, "sense": "sight", "bands": [{"distance": 12, "behaviors": [{"behavior": "stare"}]}]})");
  level.addBlock({-half - 2, -0.2F, -half - 2}, {half + 2, 0, half + 2});
  const auto corner = [&](float x, float z) { return Value::List{x * half, z * half}; };
  level.level.put("square",
                  std::make_shared<Record>(
                      "Area", Value::Map{{"population", people},
                                         {"points", Value::List{corner(-1, -1), corner(1, -1),
                                                                corner(1, 1), corner(-1, 1)}}}));
  return level.set("", R"("cellSize": 0.3)");
}

}  // namespace

void reportStimuli(const Options& /*options*/) {
  constexpr int raisings = 9;
  constexpr int steps = 600;
  std::printf(
      "| People | People near each | Noticing, µs a step for each | Against the first |\n| --- | "
      "--- | --- | --- |\n");
  double first = 0;
  for (const int people : {1000, 10000, 40000}) {
    // Noticing is the only work of the phase "look" in this level.
    auto mark = std::chrono::steady_clock::now();
    std::chrono::duration<double, std::micro> spent{};
    std::string_view phase;
    const auto onPhase = [&](std::string_view started) {
      const auto now = std::chrono::steady_clock::now();
      if (std::exchange(phase, started) == "look") {
        spent += now - mark;
      }
      mark = now;
    };
    World world(squareFor(people).pack(), {.onPhase = onPhase});
    for (int index = 0; index < raisings; ++index) {
      const Vec2 cell(glm::ivec2(index % 3, index / 3) - 1);
      std::ignore = world.post(input::Stimulate{"sight", atHeight(cell * 28.0F, 0)});
    }
    millisecondsFor(30, [&] { world.step(); });
    spent = {};
    millisecondsFor(steps, [&] { world.step(); });
    const double each = spent.count() / steps / raisings;
    first = first > 0 ? first : each;
    const auto near = std::ranges::count_if(world.livingAgents(), [](const AgentPlace& agent) {
      return glm::length(agent.position) < 12;
    });
    std::printf("| %d | %d | %.2f | %.2f |\n", world.livingCount(), static_cast<int>(near), each,
                each / first);
  }
}

}  // namespace throng::bench
