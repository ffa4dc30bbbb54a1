#include "tests/support/random_town.h"

#include <array>
#include <numeric>
#include <sstream>
#include <vector>

#include "simcore/base/random.h"

namespace throng::test {
namespace {

constexpr int yardsASide = 3;
constexpr int yardCount = yardsASide * yardsASide;
constexpr float halfPitch = 8;
constexpr float deckHeight = 2.55F;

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

class TownBuilder {
 public:
  explicit TownBuilder(std::uint64_t seed) : random_(scramble(seed)) {}

  std::string build(Town kind) {
    add("floor", Text() << R"("type": "Block", "position": [16, -0.1, 16], "size": [48, 0.2, 48])");
    for (float& half : halves_) {
      half = random_.between(3.5F, 6);
    }
    joinYards();
    addDeck();
    for (int yard = 0; yard < yardCount; ++yard) {
      addWalls(yard);
      addSights(yard);
    }
    addPeople(kind == Town::Eventful);
    addPanic();
    if (kind == Town::LivedIn) {
      addDrawnGround();
    } else if (kind == Town::Eventful) {
      addEvents();
    }
    return objects_;
  }

 private:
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

  void add(const std::string& id, const std::string& properties) {
    objects_ += Text() << (objects_.empty() ? "\"" : ",\n\"") << id << "\": {" << properties << '}';
  }

  std::string nextId(const char* kind) { return Text() << kind << ++lastNumber_; }

  void addWall(Vec2 corner, Vec2 opposite) {
    const Vec2 size = glm::abs(opposite - corner);
    add(nextId("wall"), Text() << R"("type": "Block", "isWalkable": false, "position": )"
                               << atHeight((corner + opposite) / 2.0F, 2.5F) << R"(, "size": )"
                               << atHeight(size, 5));
  }

  /// Opens enough sides to join every yard, and then some more.
  void joinYards() {
    std::array<int, yardCount> districts{};
    std::iota(districts.begin(), districts.end(), 0);
    for (int attempt = 0; attempt < 200; ++attempt) {
      const int yard = below(yardCount);
      const int side = below(2);
      const int other = yard + (side == 0 ? 1 : yardsASide);
      if (other >= yardCount || (side == 0 && other % yardsASide == 0) ||
          openings_[yard][side].width > 0) {
        continue;
      }
      if (districts[yard] != districts[other] || chance(0.03F)) {
        std::ranges::replace(districts, int{districts[other]}, int{districts[yard]});
        open(yard, side, other);
      }
    }
  }

  void open(int yard, int side, int other) {
    const bool isAlley = chance(0.4F);
    const float width = isAlley ? random_.between(0.9F, 2) : random_.between(2.4F, 4);
    const Opening opening{width, random_.between(-1.2F, 1.2F)};
    openings_[yard][side] = openings_[other][side + 2] = opening;
    const Vec2 along = alongOf(side);
    const Vec2 middle = centreOf(yard) + outwardOf(side) * halfPitch + along * opening.offset;
    if (!isAlley && chance(0.4F)) {
      const float door = random_.between(0.9F, 1.6F);
      for (const float sign : {-1.0F, 1.0F}) {
        addWall(middle + along * (sign * door / 2) - outwardOf(side) * 0.15F,
                middle + along * (sign * width / 2) + outwardOf(side) * 0.15F);
      }
    }
    if (chance(0.2F)) {
      addGate(middle, along * (width + 0.4F) + outwardOf(side) * 0.6F);
    }
  }

  void addGate(Vec2 middle, Vec2 size) {
    const std::string gate = nextId("gate");
    add(gate, Text() << R"("type": "Volume", "effect": "blocker", "isEnabled": false, "position": )"
                     << atHeight(middle, 1.5F) << R"(, "size": )" << atHeight(size, 3));
    add(gate + "switch", Text() << R"("type": "SetEnabled", "targets": [")" << gate << "\"]");
    const float closesAt = random_.between(5, 60);
    signalAt(closesAt, gate + "switch", "enable");
    signalAt(closesAt + random_.between(5, 60), gate + "switch", "disable");
  }

  void signalAt(float seconds, const std::string& target, const char* input) {
    const std::string delay = nextId("delay");
    add(delay, Text() << R"("type": "Delay", "seconds": )" << seconds
                      << R"(, "links": [{"target": ")" << target << R"(", "input": ")" << input
                      << "\"}]");
    add(nextId("start"),
        Text() << R"("type": "OnStart", "links": [{"target": ")" << delay << "\"}]");
  }

  void addWalls(int yard) {
    for (int side = 0; side < 4; ++side) {
      const auto [width, offset] = openings_[yard][side];
      const float reach = side % 2 == 0 ? halfPitch : halves_[yard];
      const Vec2 inner = centreOf(yard) + outwardOf(side) * halves_[yard];
      const Vec2 outer = centreOf(yard) + outwardOf(side) * halfPitch;
      addWall(inner - alongOf(side) * reach, outer + alongOf(side) * (offset - width / 2));
      addWall(inner + alongOf(side) * (offset + width / 2), outer + alongOf(side) * reach);
    }
  }

  /// The deck lies beyond the south side of one of the last row of yards.
  void addDeck() {
    const int yard = yardCount - 1 - below(yardsASide);
    halves_[yard] = 3.5F;
    const Vec3 middle = pointIn(yard, {0, halfPitch + 3.5F});
    add("deck", Text() << R"("type": "Block", "position": )" << middle + Vec3(0, deckHeight / 2, 0)
                       << R"(, "size": )" << Vec3(10, deckHeight, 7));
    const bool hasStairs = chance(0.8F);
    if (hasStairs) {
      const float width = random_.between(1.1F, 2.4F);
      openings_[yard][1] = {width, -1};
      add("stairs", Text() << R"("type": "Block", "shape": "stairs", "position": )"
                           << pointIn(yard, {-1, 5.75F}) + Vec3(0, deckHeight / 2, 0)
                           << R"(, "size": )" << Vec3(width, deckHeight, 4.5F));
    }
    if (!hasStairs || chance(0.5F)) {
      add("lift",
          Text() << R"("type": "Link", "kind": "lift", "twoWay": true, "width": 1.5, "openTime": )"
                 << random_.between(4, 9) << R"(, "position": )" << pointIn(yard, {2.6F, 2.6F})
                 << R"(, "end": )" << middle + Vec3(3, deckHeight, -2));
    }
    add("view",
        Text() << R"("type": "Destination", "dwellTime": [2, 10], "frequency": 0.5, "position": )"
               << middle + Vec3(-1, deckHeight, 1)
               << R"(, "nextDestinations": ["exit0", "exit1"])");
    deckYard_ = yard;
  }

  /// Gives the yard its hub, which leads to other hubs, to the exits and to the yard's own sight.
  void addSights(int yard) {
    const float half = halves_[yard];
    std::string sight = R"("view")";
    if (yard != deckYard_) {
      sight = Text() << "\"sight" << yard << '"';
      const std::string id = Text() << "sight" << yard;
      if (half > 4.8F && chance(0.6F)) {
        addSeats(id, yard);
      } else if (chance(0.7F)) {
        addDesk(id, yard);
      } else {
        addIdlers(id, yard);
      }
    }
    Text hub;
    hub << R"("type": "Destination", "radius": 2.5, "spawnRadius": )" << half << R"(, "position": )"
        << pointIn(yard, {0, 0}) << R"(, "nextDestinations": [)" << sight;
    // Some hubs lead only to their sight, so that people must wait for it.
    if (chance(0.8F)) {
      hub << R"(, "exit0", "exit1", )" << hubOf((yard + 1 + below(yardCount - 1)) % yardCount);
    }
    add(Text() << "hub" << yard, hub << ']');
  }

  void addDesk(const std::string& id, int yard) {
    const Vec2 spot(-halves_[yard] + 0.8F, halves_[yard] - 0.8F);
    const int points = chance(0.6F) ? 2 + below(5) : 0;
    for (int point = 1; point <= points; ++point) {
      Text text;
      text << R"("type": "QueuePoint", "position": )"
           << pointIn(yard, spot + Vec2(0.2F + 0.8F * static_cast<float>(point), 0));
      if (point < points) {
        text << R"(, "nextQueuePosition": ")" << id << 'q' << point + 1 << '"';
      }
      add(Text() << id << 'q' << point, text);
    }
    add(id,
        Text() << R"("type": "InteractionDestination", "groupsMayQueue": true, "dwellTime": [1, 3])"
               << R"(, "position": )" << pointIn(yard, spot)
               << R"(, "nextDestinations": ["exit0", "exit1"])"
               << (points > 0 ? R"(, "queueHead": ")" + id + "q1\"" : ""));
  }

  void addSeats(const std::string& id, int yard) {
    Text slots;
    const int rows = 1 + below(4);
    const int columns = 3 + below(6);
    for (int seat = 0; seat < rows * columns; ++seat) {
      const glm::ivec2 cell(seat % columns, seat / columns);
      slots << (seat > 0 ? "," : "") << R"({"position": )"
            << atHeight(Vec2(cell) * Vec2(0.6F, 1), 0) << '}';
    }
    add(id, Text() << R"("type": "Destination", "dwellTime": [5, 25], "position": )"
                   << pointIn(yard, Vec2(-halves_[yard] + 1.2F))
                   << R"(, "nextDestinations": ["exit0", "exit1"], "slots": [)"
                   << std::string(slots) << ']');
  }

  /// A few people stand for good, as often as not in the mouth of a street.
  void addIdlers(const std::string& id, int yard) {
    const int side = below(4);
    const Vec2 spot =
        outwardOf(side) * (halves_[yard] - 0.4F) + alongOf(side) * openings_[yard][side].offset;
    add(id + "chat", Text() << R"("type": "Destination", "spawnRadius": 1, "position": )"
                            << pointIn(yard, spot));
    add(id + "idlers",
        Text() << R"("type": "Spawner", "agentList": "idlers", "spawnRate": 1000, "spawnNum": )"
               << 2 + below(5) << R"(, "spawnPoints": [")" << id << "chat\"]");
    add(id, Text() << R"("type": "Destination", "dwellTime": [3, 15], "radius": 1.5, "position": )"
                   << pointIn(yard, {1.5F, -1.5F})
                   << R"(, "nextDestinations": ["exit0", "exit1"])");
  }

  void addPeople(bool areSociable) {
    add("idler", R"("type": "Archetype")");
    add("idlers", R"("type": "AgentList", "entries": [{"archetype": "idler"}])");
    add("person",
        Text()
            << R"("type": "Archetype", "panicBehaviors": [{"behavior": "flee"}])"
            << (areSociable
                    ? R"(, "encounterAgentBehaviors": [{"behavior": "chat", "when": "chance < 0.1"}, {"behavior": "hello", "when": "chance < 0.1"}])"
                    : ""));
    add("slow", R"("type": "Archetype", "parent": "person", "maxWalkingSpeed": 0.8)");
    add("people", R"("type": "AgentList", "entries": [{"archetype": "person", "frequency": 10},
                     {"archetype": "slow"}, {"archetype": "person", "groupMembers": ["person"]}])");
    for (int exit = 0; exit < 2; ++exit) {
      add(Text() << "exit" << exit,
          Text() << R"("type": "Destination", "killWhenReached": true, "fleeDestination": true)"
                 << R"(, "radius": 1, "position": )" << pointIn(below(yardCount), {2.2F, -2.2F}));
    }
    for (int source = 0; source < 5; ++source) {
      // The first two fill a yard at once, and the rest are streams.
      const int yard = below(yardCount);
      const float density = source == 0 ? random_.between(0.5F, 2) : random_.between(0.2F, 0.6F);
      const float rate = random_.between(0.1F, 0.6F);
      const float people = source < 2 ? density * 3.14F * square(halves_[yard] - 0.2F) : 55 * rate;
      add(nextId("spawner"),
          Text()
              << R"("type": "Spawner", "agentList": "people", "respawnDeadAgents": false, "spawnNum": )"
              << static_cast<int>(people) << R"(, "spawnRate": )" << (source < 2 ? 1000 : rate)
              << R"(, "spawnPoints": [)" << hubOf(yard) << ']');
      signalAt(60, Text() << "spawner" << lastNumber_, "stop");
    }
  }

  /// Lanes lead through the streets, some of them one-way. A patrol goes from yard to yard, one
  /// yard has people of its own, and a handcart goes to and fro in another.
  void addDrawnGround() {
    for (int yard = 0; yard < yardCount; ++yard) {
      for (const int side : {0, 1}) {
        const auto [width, offset] = openings_[yard][side];
        if (width > 0 && (yard != deckYard_ || side == 0)) {
          const Vec2 start = alongOf(side) * offset + outwardOf(side) * 2.0F;
          add(nextId("lane"), Text() << R"("type": "Lane", "width": )" << width << R"(, "oneWay": )"
                                     << (chance(0.25F) ? "true" : "false") << R"(, "points": [)"
                                     << pointIn(yard, start) << ','
                                     << pointIn(yard, start + outwardOf(side) * 12.0F) << ']');
        }
      }
    }
    const int home = below(yardCount);
    add("guard", R"("type": "Archetype", "parent": "idler", "rightOfWay": 1)");
    add("beat", Text() << R"("type": "Route", "stops": [{"point": 1}], "points": [)"
                       << pointIn(home, {1, 0}) << ','
                       << pointIn((home + 1 + below(yardCount - 1)) % yardCount, {0, 1}) << ']');
    add("sentry",
        Text()
            << R"("type": "Person", "archetype": "guard", "companions": ["guard"], "route": "beat", "position": )"
            << pointIn(home, {1, 0}));
    add("green",
        Text()
            << R"("type": "Area", "radius": 3, "population": 6, "agentList": "idlers", "position": )"
            << pointIn(below(yardCount), {0, 0}));
    const int yard = below(yardCount);
    add("road", Text() << R"("type": "Route", "mode": "pingPong", "points": [)"
                       << pointIn(yard, {-1.5F, 0}) << ',' << pointIn(yard, {1.5F, 0}) << ']');
    add("cart", R"("type": "Vehicle", "route": "road", "size": [1, 1, 1.6], "speed": 1)");
  }

  void addStimulus(const std::string& id, const char* properties, float lastingFor) {
    add(id, Text() << R"("type": "Stimulus", )" << properties);
    add(id + "node", Text() << R"("type": "RaiseStimulus", "stimulus": ")" << id
                            << R"(", "position": )"
                            << pointIn(below(yardCount), random_.inDisc(2)));
    const float start = random_.between(5, 70);
    signalAt(start, id + "node", "start");
    signalAt(start + lastingFor, id + "node", "stop");
  }

  void addEvents() {
    add("chat", R"("type": "Converse", "people": [2, 4])");
    add("hello", R"("type": "Greet")");
    add("gather", R"("type": "Gather", "duration": 25, "durationVariation": 0.5)");
    add("stare", R"("type": "Watch")");
    add("back", R"("type": "BackAway")");
    addStimulus(
        "show",
        R"("duration": 0, "sense": "sight", "bands": [{"distance": 12, "behaviors": [{"behavior": "gather"}]}])",
        60);
    addStimulus(
        "weapon",
        R"("duration": 0, "strength": 2, "sense": "sight", "bands": [{"distance": 5, "behaviors": [{"behavior": "back"}]},
                            {"distance": 14, "behaviors": [{"behavior": "stare"}]}])",
        12);
    addStimulus(
        "shot",
        R"("duration": 2, "strength": 5, "avoidFor": 20, "avoidRadius": 6, "bands": [{"distance": 15, "behaviors": [{"behavior": "flee"}]}])",
        9);
    add("bell", R"("type": "SendCrowd", "destination": "exit0", "share": 0.5)");
    signalAt(random_.between(30, 120), "bell", "send");
  }

  void addPanic() {
    add("flee", R"("type": "RunFromPanic")");
    add("alarm", Text() << R"("type": "RaisePanic", "radius": 10, "position": )"
                        << pointIn(below(yardCount), {0, 0}));
    if (chance(0.6F)) {
      const float start = random_.between(10, 70);
      signalAt(start, "alarm", "start");
      signalAt(start + 40, "alarm", "stop");
    }
  }

  Random random_;
  std::string objects_;
  int lastNumber_ = 0;
  int deckYard_ = 0;
  std::array<float, yardCount> halves_{};  ///< Half of each yard's width.
  std::array<std::array<Opening, 4>, yardCount> openings_{};
};

}  // namespace

std::string randomTownObjects(std::uint64_t seed, Town kind) {
  return TownBuilder(seed).build(kind);
}

}  // namespace throng::test
