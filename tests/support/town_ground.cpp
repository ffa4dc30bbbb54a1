#include <algorithm>
#include <numeric>

#include "tests/support/town_builder.h"

namespace throng::test {

void TownBuilder::addWall(Vec2 corner, Vec2 opposite) {
  const Vec2 size = glm::abs(opposite - corner);
  add(nextId("wall"), Text() << R"("type": "Block", "isWalkable": false, "position": )"
                             << atHeight((corner + opposite) / 2.0F, 2.5F) << R"(, "size": )"
                             << atHeight(size, 5));
}

void TownBuilder::joinYards() {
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

void TownBuilder::open(int yard, int side, int other) {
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

void TownBuilder::addGate(Vec2 middle, Vec2 size) {
  const std::string gate = nextId("gate");
  add(gate, Text() << R"("type": "Volume", "effect": "blocker", "isEnabled": false, "position": )"
                   << atHeight(middle, 1.5F) << R"(, "size": )" << atHeight(size, 3));
  add(gate + "switch", Text() << R"("type": "SetEnabled", "targets": [")" << gate << "\"]");
  const float closesAt = random_.between(5, 60);
  signalAt(closesAt, gate + "switch", "enable");
  signalAt(closesAt + random_.between(5, 60), gate + "switch", "disable");
}

void TownBuilder::addWalls(int yard) {
  for (int side = 0; side < 4; ++side) {
    const auto [width, offset] = openings_[yard][side];
    const float reach = side % 2 == 0 ? halfPitch : halves_[yard];
    const Vec2 inner = centreOf(yard) + outwardOf(side) * halves_[yard];
    const Vec2 outer = centreOf(yard) + outwardOf(side) * halfPitch;
    addWall(inner - alongOf(side) * reach, outer + alongOf(side) * (offset - width / 2));
    addWall(inner + alongOf(side) * (offset + width / 2), outer + alongOf(side) * reach);
  }
}

void TownBuilder::addDeck() {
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
             << middle + Vec3(-1, deckHeight, 1) << R"(, "nextDestinations": ["exit0", "exit1"])");
  deckYard_ = yard;
}

void TownBuilder::addSights(int yard) {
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

void TownBuilder::addDesk(const std::string& id, int yard) {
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

void TownBuilder::addSeats(const std::string& id, int yard) {
  Text slots;
  const int rows = 1 + below(4);
  const int columns = 3 + below(6);
  for (int seat = 0; seat < rows * columns; ++seat) {
    const glm::ivec2 cell(seat % columns, seat / columns);
    slots << (seat > 0 ? "," : "") << R"({"position": )" << atHeight(Vec2(cell) * Vec2(0.6F, 1), 0)
          << '}';
  }
  add(id, Text() << R"("type": "Destination", "dwellTime": [5, 25], "position": )"
                 << pointIn(yard, Vec2(-halves_[yard] + 1.2F))
                 << R"(, "nextDestinations": ["exit0", "exit1"], "slots": [)" << std::string(slots)
                 << ']');
}

void TownBuilder::addIdlers(const std::string& id, int yard) {
  const int side = below(4);
  const Vec2 spot =
      outwardOf(side) * (halves_[yard] - 0.4F) + alongOf(side) * openings_[yard][side].offset;
  add(id + "chat",
      Text() << R"("type": "Destination", "spawnRadius": 1, "position": )" << pointIn(yard, spot));
  add(id + "idlers",
      Text() << R"("type": "Spawner", "agentList": "idlers", "spawnRate": 1000, "spawnNum": )"
             << 2 + below(5) << R"(, "spawnPoints": [")" << id << "chat\"]");
  add(id, Text() << R"("type": "Destination", "dwellTime": [3, 15], "radius": 1.5, "position": )"
                 << pointIn(yard, {1.5F, -1.5F}) << R"(, "nextDestinations": ["exit0", "exit1"])");
}

}  // namespace throng::test
