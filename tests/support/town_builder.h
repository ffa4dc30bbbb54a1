#pragma once

#include <array>
#include <sstream>

#include "simcore/base/random.h"
#include "tests/support/random_town.h"

namespace throng::test {

/// Writes one random town. Its ground and its life have a source file each.
class TownBuilder {
 public:
  explicit TownBuilder(std::uint64_t seed) : random_(scramble(seed)) {}

  std::string build(Town kind);

 private:
  static constexpr int yardsASide = 3;
  static constexpr int yardCount = yardsASide * yardsASide;
  static constexpr float halfPitch = 8;
  static constexpr float deckHeight = 2.55F;

  /// Joins its parts into one text. A point is written as JSON.
  class Text {
   public:
    Text& operator<<(const auto& part) {
      stream_ << part;
      return *this;
    }
    Text& operator<<(Vec3 point) {
      return *this << '[' << point.x << ',' << point.y << ',' << point.z << ']';
    }
    operator std::string() const { return stream_.str(); }

   private:
    std::ostringstream stream_;
  };

  /// A way out through one side of a yard. It has no width where the side is closed.
  struct Opening {
    float width = 0;
    float offset = 0;
  };

  static Vec2 centreOf(int yard) {
    return Vec2(glm::ivec2(yard % yardsASide, yard / yardsASide)) * (2 * halfPitch);
  }
  static Vec3 pointIn(int yard, Vec2 offset) { return atHeight(centreOf(yard) + offset, 0); }
  /// The sides are numbered east, south, west and north.
  static Vec2 outwardOf(int side) {
    return std::to_array<Vec2>({{1, 0}, {0, 1}, {-1, 0}, {0, -1}})[side];
  }
  static Vec2 alongOf(int side) { return side % 2 == 0 ? Vec2(0, 1) : Vec2(1, 0); }
  static std::string hubOf(int yard) { return Text() << "\"hub" << yard << '"'; }

  bool chance(float share) { return random_.unit() < share; }
  int below(int count) { return static_cast<int>(random_.bits() % count); }

  std::string nextId(const char* kind) { return Text() << kind << ++lastNumber_; }
  void add(const std::string& id, const std::string& properties);
  void signalAt(float seconds, const std::string& target, const char* input);

  void addWall(Vec2 corner, Vec2 opposite);
  /// Opens enough sides to join every yard, and then some more.
  void joinYards();
  void open(int yard, int side, int other);
  void addGate(Vec2 middle, Vec2 size);
  void addWalls(int yard);
  /// The deck lies beyond the south side of one of the last row of yards.
  void addDeck();
  /// Gives the yard its hub, which leads to other hubs, to the exits and to the yard's own sight.
  void addSights(int yard);
  void addDesk(const std::string& id, int yard);
  void addSeats(const std::string& id, int yard);
  /// A few people stand for good, as often as not in the mouth of a street.
  void addIdlers(const std::string& id, int yard);

  void addPeople(bool areSociable);
  /// Lanes lead through the streets, some of them one-way. A patrol goes from yard to yard, one
  /// yard has people of its own, and a handcart goes to and fro in another.
  void addDrawnGround();
  void addStimulus(const std::string& id, const char* properties, float lastingFor);
  void addEvents();
  void addPanic();

  Random random_;
  std::string objects_;
  int lastNumber_ = 0;
  int deckYard_ = 0;
  std::array<float, yardCount> halves_{};  ///< Half of each yard's width.
  std::array<std::array<Opening, 4>, yardCount> openings_{};
};

}  // namespace throng::test
