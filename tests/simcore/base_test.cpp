#include <numbers>
#include <set>

#include "simcore/base/random.h"
#include "simcore/base/text.h"
#include "tests/support/checks.h"

namespace throng::test {

class BaseTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aTurnFromNoDirectionEndsAtOnce() {
    QCOMPARE(turnToward(Vec2(0), Vec2(1, 0), 5), Vec2(1, 0));
  }

  void directionsMatchTheLibrarysTrigonometry() {
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
      const float yaw = static_cast<float>(tenths) / 10;
      const double radians = yaw * std::numbers::pi / 180;
      VERIFY_NEAR(directionOfYaw(yaw).x, std::sin(radians), 2e-6);
      VERIFY_NEAR(directionOfYaw(yaw).y, std::cos(radians), 2e-6);
      VERIFY_NEAR(wrapDegrees(yawOfDirection(directionOfYaw(yaw) * 3.0F) - yaw), 0, 1e-3);
    }
    QCOMPARE(directionOfYaw(90), Vec2(1, 0));
    QCOMPARE(directionOfYaw(180), Vec2(0, -1));
  }

  void turnsTakeTheShortWay() {
    QCOMPARE(turnToward(170, -170, 15), -175.0F);
    QCOMPARE(turnToward(10, 5, 15), 5.0F);
  }

  void weightedDrawsFollowTheirWeights() {
    Random random(1);
    const std::array weights = {1.0F, 0.0F, 3.0F};
    std::array<int, 3> counts{};
    for (int draw = 0; draw < 40000; ++draw) {
      ++counts.at(random.weighted(3, [&](std::size_t index) { return weights.at(index); }));
    }
    VERIFY_NEAR(counts[0], 10000, 300);
    QCOMPARE(counts[1], 0);
    QCOMPARE(random.weighted(3, [](std::size_t /*index*/) { return 0.0F; }), -1);
  }

  void numbersAreWrittenAsPeopleWriteThem() {
    QCOMPARE(formatNumber(widen(0.1F)), "0.1");
    QCOMPARE(formatNumber(3), "3");
    QCOMPARE(formatNumber(1000000), "1000000");
    QCOMPARE(formatNumber(-0.0), "0");
    QCOMPARE(formatNumber(1e300), "1e+300");
  }

  void theHashSeesEveryByteAndTheLength() {
    const Bytes bytes(21, 0);
    std::set<std::uint64_t> hashes = {hashBytes(bytes), hashBytes(Bytes(22, 0))};
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      Bytes changed = bytes;
      changed[at] = 1;
      hashes.insert(hashBytes(changed));
    }
    QCOMPARE(hashes.size(), bytes.size() + 2);
  }
};

THRONG_SUITE(BaseTest);

}  // namespace throng::test

#include "base_test.moc"
