#include "model/document/samples.h"
#include "simcore/types/limits.h"
#include "tests/support/checks.h"
#include "tests/support/run.h"

namespace throng::test {
namespace {

std::string refusalOfSave(World& world, const Bytes& saved) {
  const Status loaded = world.load(saved);
  return loaded ? "" : loaded.error().message;
}

}  // namespace

class SavedWorldTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theStatesOfEverySampleLoad() {
    for (const std::string& name : sampleNames()) {
      Run run(TestLevel::sample(name));
      World twin(TestLevel::sample(name).pack(), {});
      while (run.world.seconds() < 60) {
        // Every state of a small crowd, and a share of a city's.
        for (std::size_t step = 0; step <= run.world.state().agents.living.size() / 300; ++step) {
          run.step();
        }
        QCOMPARE(refusalOfSave(twin, run.world.save()), "");
      }
      QCOMPARE(twin.hash(), run.world.hash());
    }
  }

  void anImpossibleStateIsRefusedByNameAndChangesNothing() {
    Run run(TestLevel::sample("market"));
    run.until(20);
    const std::uint64_t hash = run.world.hash();
    const Slot slot = run.world.state().agents.living.front();
    const auto refusalWith = [&](const std::function<void(WorldState&)>& change) {
      WorldState state = run.world.state();
      change(state);
      World forger(TestLevel::sample("market").pack(), {});
      forger.restore(state);
      return refusalOfSave(run.world, forger.save());
    };
    VERIFY_CONTAINS(refusalWith([](auto& state) { state.queues.emplace_back(); }),
                    "number of objects");
    VERIFY_CONTAINS(refusalWith([&](auto& state) { state.agents.living.push_back(slot); }),
                    "list of agents");
    VERIFY_CONTAINS(refusalWith([&](auto& state) { state.agents.identity[slot].archetype = 999; }),
                    "archetype");
    VERIFY_CONTAINS(refusalWith([&](auto& state) { state.agents.body[slot].point.polygon = -7; }),
                    "body");
    VERIFY_CONTAINS(refusalWith([&](auto& state) { state.agents.body[slot].velocity.x = NAN; }),
                    "body");
    VERIFY_CONTAINS(refusalWith([&](auto& state) { state.agents.membership[slot].next = slot; }),
                    "group");
    VERIFY_CONTAINS(refusalWith([](auto& state) { ++state.destinations[0].claims; }), "malformed");
    VERIFY_CONTAINS(refusalWith([](WorldState& state) {
                      const Slot spare = state.agents.add();
                      state.agents.ride.resize(state.agents.body.size());
                      state.agents.remove(spare);
                      state.agents.sweep();
                      state.agents.body[spare].point.polygon = 1000000;
                    }),
                    "a free slot");
    QCOMPARE(run.world.hash(), hash);
  }

  void aFullWorldRefusesAnotherAgent() {
    World world(TestLevel::plaza().pack(), {});
    WorldState state = world.state();
    state.agents.dead.resize(mostAgents);
    world.restore(state);
    VERIFY_CONTAINS(world.post(input::Spawn{}).error().message,
                    "1000000 agents, which is the most");
  }
};

THRONG_SUITE(SavedWorldTest);

}  // namespace throng::test

#include "saved_world_test.moc"
