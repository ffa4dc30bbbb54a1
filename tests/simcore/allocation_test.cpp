#include <cstdlib>

#include "tests/support/checks.h"
#include "tests/support/random_crowd.h"
#include "tests/support/scenes.h"
#include "tests/support/seeds.h"
#include "tests/support/walk_scenes.h"

namespace {

thread_local int allocations = 0;

}  // namespace

#ifdef THRONG_PLAIN_THREADS

// ThreadSanitizer has an operator new of its own, which calls this.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) {
  ++allocations;
}

#else

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(size);
}

void* operator new(std::size_t size, std::align_val_t alignment) {
  ++allocations;
  const auto unit = static_cast<std::size_t>(alignment);
  return std::aligned_alloc(unit, (size + unit - 1) / unit * unit);
}

// Inlined, these would look to the compiler like a mismatch of new and free.

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/,
                                       std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}

#endif

namespace throng::test {
namespace {

int stepsThatAllocate(World& world, int steps) {
  int count = 0;
  for (int step = 0; step < steps; ++step) {
    const int before = allocations;
    world.step();
    count += allocations > before ? 1 : 0;
  }
  return count;
}

}  // namespace

class AllocationTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aSteadyStepAllocatesNothing_data() {
    QTest::addColumn<PackPtr>("pack");
    QTest::newRow("plaza") << openPlazaScene(1000).pack();
    QTest::newRow("city with a player") << city(4).pack();
    for (int key = 1; key <= byTier(3, 10); ++key) {
      // A gate that switches has routes made again, which is not a steady step.
      QTest::addRow("every feature %d", key)
          << randomLevel(key).set("swing", R"("targets": [])").pack();
    }
  }

  void aSteadyStepAllocatesNothing() {
    QFETCH(PackPtr, pack);
    World world(pack);
    QVERIFY(stepsThatAllocate(world, 3600) > 0);
    const Snapshot saved = world.snapshot();
    // A list may yet grow longer than ever, or a route be needed for the first time.
    VERIFY_BETWEEN(stepsThatAllocate(world, 1800), 0, 18);
    world.restore(saved);
    QCOMPARE(stepsThatAllocate(world, 1800), 0);
  }
};

THRONG_SUITE(AllocationTest);

}  // namespace throng::test

#include "allocation_test.moc"
