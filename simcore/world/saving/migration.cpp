#include "simcore/world/saving/migration.h"

#include <bit>
#include <sstream>

#include "simcore/base/archive.h"
#include "simcore/crowd/activity.h"
#include "simcore/types/objects/agent_list.h"
#include "simcore/world/saving/id_lists.h"

namespace throng {
namespace {

/// The inputs of Throng 0.1, in the order that numbered them, and then the structs inside them.
Schema inputSchemaV1() {
  return {{"setPlayers", {"players"}},
          {"damage", {"agent", "amount", "source"}},
          {"panic", {"position", "radius"}},
          {"enable", {"id", "isEnabled"}},
          {"gameEvent", {"name", "agent"}},
          {"send", {"node", "port", "agent"}},
          {"setClip", {"agent", "name"}},
          {"setParameter", {"agent", "name", "value"}},
          {"setObstacles", {"obstacles"}},
          {"spawn", {"archetype", "position", "yaw", "destination", "tag"}},
          {"remove", {"agent"}},
          {"player", {"position", "velocity", "yaw", "fieldOfView", "eyeHeight", "warnsCrowd"}},
          {"obstacle", {"position", "velocity", "radius", "height"}}};
}

// The layouts of version 2. Each lists the four-byte words of one struct in turn. `table:` names
// the table that the next fields go to, `field*3` is three words wide, and `-` is dropped.

const std::string focusV2 = " focus.isSet focus.point*3 focus.agent*2 focus.player ";
const std::string actionV2 =
    " behavior rank isTurning holdsStill hasTakenFlight start end resumedAt loopTime loopPhase" +
    focusV2 + "outbreak node velocity*2";
const std::string sourceV2 =
    " random*2 credit spawned age - turn nextEntry isRunning isFilling isWarmingUp -";

std::string prefixed(const std::string& prefix, std::initializer_list<const char*> fields) {
  std::string layout;
  for (const char* field : fields) {
    layout.append(" ").append(prefix).append(".").append(field);
  }
  return layout;
}

std::vector<std::string> agentColumnsV2() {
  const auto fading = [](const std::string& name) {
    return prefixed(name, {"behavior", "playing.clip", "playing.time", "playing.weight",
                           "fading.clip", "fading.time", "fading.weight", "since"});
  };
  const auto stackEntry = [](const std::string& name) {
    return prefixed(name, {"clip", "time", "weight", "loops"});
  };
  return {
      "motion.bodies: point.position*3 point.polygon velocity*2 radius group" +
          prefixed("intent", {"direction*2", "speed", "throughDoor*2", "priority", "urgency",
                              "isSettling", "isForcing"}) +
          prefixed("tuning", {"seconds", "topSpeed", "hurry", "firmness", "careForOthers",
                              "careForPlayers"}) +
          " heading*2 oncoming crowding leeway nearWalls*3 mode",
      std::string("agents.identities: number archetype spawning.origins: spawner manager") +
          " destinations.goals: firstStop agents.identities: size briskness lane look spawnedAt -",
      "agents.randoms: state*2",
      std::string("destinations.goals: activity claim destination lastStop stopBefore") +
          " hasArrivedAnywhere isPresent queues.tickets: place destinations.goals: due" +
          " queues.tickets: givesUpAt destinations.goals: waitReason",
      "motion.targets: approach spot.position*3 spot.polygon routeGoal facing*2",
      std::string("motion.progress: aim*2 veer range door.post door.start*2 door.end*2") +
          " door.height makesForDoor isFinal refreshedAt*2 refreshAt looksForWallsAt heldUp" +
          " keptOut detourUntil detourSide shunnedPost",
      "groups.memberships: - - pace place*2 lead",
      "behaviors.actions:" + actionV2,
      "behaviors.suspended:" + actionV2,
      "behaviors.reactions: trigger due" + focusV2 + "outbreak behavior",
      "players.exposures: isSeen lastSeen distance nearest",
      "behaviors.awareness: seePlayerAt randomAt paceNearby",
      "motion.stances: facing*2 pitch lift slope distanceWalked",
      std::string(
          "animation.locomotion: phase cadence - response*2 speed predictedSpeed pace running") +
          " panic motion.stances: turnRate animation.locomotion: style",
      "animation.extraClips: named namedSince" + fading("older") + fading("newer"),
      "lifecycle.vitals: health diedAt animation.extraClips: death",
      "agents.skips: ticks",
      "animation.graphs: layers*8 parameters*8 acceleration state stateSeconds chance" +
          stackEntry("stack0") + stackEntry("stack1") + stackEntry("stack2"),
      std::string("links.trips: lane links.places: rank seats.uses: claimed occupied") +
          " motion.glides: stage start end from*3 to*3 facing*2 links.trips: departs arrives" +
          " seats.uses: clips*3 motion.glides: landing.position*3 landing.polygon -",
  };
}

/// Turns the arrays of a save of version 2 into named tables, in the order that they were written.
class SaveMigration {
 public:
  SaveMigration(ArchiveReader& reader, SavedWorld& world) : reader_(reader), world_(world) {}

  void readState(Tick startTick) {
    reader_.read(world_.pack, world_.seed);
    readRows("world.clock: tick agents.totals: spawned behaviors.totals: outbreaks", 1);
    column("world.clock", "startTick").words = {static_cast<std::uint32_t>(startTick)};
    readAgents();
    readPlaces();
    readArray("spawning.spawners:" + sourceV2);
    readRows("spawning.population:" + sourceV2 + " manager", 1);
    readArray("spawning.populationLists: list");
    readArray("players.players: position*3 velocity*2 yaw fieldOfView eyeHeight warnsCrowd");
    readRows("players.source: isGame", 1);
    readArray("players.obstacles: position*3 velocity*2 radius height");
    readRows("spawning.guests:" + sourceV2, 1);
    readArray("script.signals: node output agent*2");
    readArray("script.timers: node agent*2 due");
    readArray("behaviors.alarms: position*3 radius until outbreak node");
    readMemories([this](std::uint32_t player, const MemoryV2& memory) {
      column("script.playersInVolumes", "player").words.push_back(player);
      column("script.playersInVolumes", "volume").words.push_back(memory.key);
    });
  }

  /// Makes the column, and its table, if there is none yet.
  SavedColumn& column(const std::string& tableName, const std::string& name) {
    auto table = std::ranges::find(world_.tables, tableName, &SavedTable::name);
    if (table == world_.tables.end()) {
      table = world_.tables.insert(table, {tableName});
    }
    const auto found = std::ranges::find(table->columns, name, &SavedColumn::name);
    return found != table->columns.end() ? *found : table->columns.emplace_back(SavedColumn{name});
  }

  std::size_t seatCount = 0;

 private:
  struct MemoryV2 {
    std::uint32_t kind;
    std::uint32_t key;
    std::uint32_t until;
    Index next;
  };

  void readAgents() {
    for (const std::string& layout : agentColumnsV2()) {
      readArray(layout);
    }
    readMemories([this](std::uint32_t agent, const MemoryV2& memory) {
      constexpr std::array tables = {"behaviors.spent",      "destinations.recentTags",
                                     "destinations.shunned", "behaviors.met",
                                     "behaviors.caught",     "script.agentsInVolumes"};
      if (memory.kind < tables.size()) {
        column(tables[memory.kind], "agent").words.push_back(agent);
        column(tables[memory.kind], "key").words.push_back(memory.key);
        column(tables[memory.kind], "until").words.push_back(memory.until);
      }
    });
    for (const char* layout : {"agents.living: agent", "agents.dead: agent", "agents.free: agent",
                               "agents.generations: generation"}) {
      readArray(layout);
    }
    splitSharedFields();
  }

  /// Fills in what version 2 kept in one field with something else.
  void splitSharedFields() {
    const auto wordsOf = [this](const char* table, const char* name) {
      return column(table, name).words;
    };
    column("queues.tickets", "movesUpAt").words = wordsOf("destinations.goals", "due");
    column("seats.uses", "seatedAt").words = wordsOf("links.trips", "departs");
    const std::vector<std::uint32_t> clips = wordsOf("seats.uses", "clips");
    for (std::size_t loop = 1; loop < clips.size(); loop += 3) {
      column("links.trips", "clip").words.push_back(clips[loop]);
    }
    constexpr std::uint32_t dead = 8;
    std::ranges::replace(column("destinations.goals", "activity").words, dead,
                         static_cast<std::uint32_t>(Activity::Gathering));

    // The game may have stored its agents' handles, which were the generation over the row.
    const std::vector<std::uint32_t> generations = wordsOf("agents.generations", "generation");
    SavedColumn& ids = column("agents.ids", "id");
    ids.wordsInRow = 2;
    for (std::uint32_t row = 0; row < generations.size(); ++row) {
      ids.words.insert(ids.words.end(), {row, generations[row]});
    }
  }

  void readPlaces() {
    for (const char* kind : {"destinations", "queuePoints", "volumes", "links"}) {
      readArray(std::string("script.switches.") + kind + ": isEnabled");
    }
    std::vector<std::vector<Index>> queues;
    std::vector<std::vector<Index>> lines;
    readArray("- -");
    reader_.read(queues);
    readArray("links.traffic: riders*2 batch isBack turnedAt busyAt");
    readArray("links.lanes: nextDeparture nextArrival");
    reader_.read(lines);
    for (const std::vector<Index>& line : lines) {
      column("links.lanes", "lineLength").words.push_back(static_cast<std::uint32_t>(line.size()));
    }
    seatCount = readArray("- -");
  }

  void readMemories(const std::function<void(std::uint32_t, const MemoryV2&)>& add) {
    std::vector<Index> firsts;
    std::vector<MemoryV2> entries;
    Index firstFree = noIndex;
    reader_.read(firsts, entries, firstFree);
    for (std::uint32_t owner = 0; owner < firsts.size(); ++owner) {
      // Cutting each link behind it ends a list that loops.
      for (Index at = firsts[owner]; isIndexOf(at, entries);
           at = std::exchange(entries[at].next, noIndex)) {
        add(owner, entries[at]);
      }
    }
  }

  std::size_t readArray(const std::string& layout) {
    std::uint32_t rows = 0;
    reader_.read(rows);
    return readRows(layout, rows);
  }

  /// Returns the number of rows, which is 0 if the bytes run out.
  std::size_t readRows(const std::string& layout, std::size_t rows) {
    struct Part {
      std::string table;
      std::string field;
      std::uint32_t words;
    };
    std::vector<Part> parts;
    std::size_t rowWords = 0;
    std::istringstream tokens(layout);
    for (std::string table, token; tokens >> token;) {
      if (token.ends_with(':')) {
        table = token.substr(0, token.size() - 1);
        continue;
      }
      const std::size_t star = token.find('*');
      const auto words =
          static_cast<std::uint32_t>(star == std::string::npos ? 1 : token.back() - '0');
      parts.push_back({table, token.substr(0, star), words});
      rowWords += words;
    }

    const std::vector<std::uint32_t> words = reader_.readWords(std::uint64_t{rows} * rowWords);
    std::size_t offset = 0;
    for (const Part& part : parts) {
      if (part.field != "-") {
        SavedColumn& target = column(part.table, part.field);
        target.wordsInRow = part.words;
        for (std::size_t at = offset; at < words.size(); at += rowWords) {
          std::copy_n(&words[at], part.words, std::back_inserter(target.words));
        }
      }
      offset += part.words;
    }
    return words.size() / rowWords;
  }

  ArchiveReader& reader_;
  SavedWorld& world_;
};

bool hasSameCounts(SaveMigration& save, const std::vector<SavedIdList>& idLists) {
  const auto countOf = [&](IdList list) { return idLists[positionOfList(list)].ids.size(); };
  const auto matches = [&](const char* table, const char* field, IdList list) {
    return save.column(table, field).words.size() == countOf(list);
  };
  return matches("script.switches.destinations", "isEnabled", IdList::Destinations) &&
         matches("script.switches.queuePoints", "isEnabled", IdList::QueuePoints) &&
         matches("script.switches.volumes", "isEnabled", IdList::Volumes) &&
         matches("script.switches.links", "isEnabled", IdList::Links) &&
         matches("links.lanes", "nextArrival", IdList::LinkLanes) &&
         matches("spawning.spawners", "age", IdList::Spawners) &&
         save.seatCount == countOf(IdList::Seats);
}

bool canSpawn(const Pack& pack, Index spawner, Index archetype) {
  const Index list = pack.spawners[spawner].agentList.index;
  return list != noIndex &&
         std::ranges::any_of(pack.agentLists[list].entries, [&](const AgentListEntry& entry) {
           return std::ranges::count(entry.archetypes(), archetype) > 0;
         });
}

/// An archetype that was added or deleted shifts the indices of the others. That shows where an
/// agent then has another radius, or could not have come from its spawner.
bool hasSameArchetypes(SaveMigration& save, const Pack& pack) {
  const std::vector<std::uint32_t> radii = save.column("motion.bodies", "radius").words;
  const std::vector<std::uint32_t> spawners = save.column("spawning.origins", "spawner").words;
  const std::vector<std::uint32_t>& archetypes =
      save.column("agents.identities", "archetype").words;
  for (std::size_t row = 0; row < std::min(radii.size(), archetypes.size()); ++row) {
    const auto archetype = static_cast<Index>(archetypes[row]);
    const auto spawner = static_cast<Index>(spawners[row]);
    if (!isIndexOf(archetype, pack.archetypes) ||
        pack.archetypes[archetype].avoidOtherRadius != std::bit_cast<float>(radii[row]) ||
        (isIndexOf(spawner, pack.spawners) && !canSpawn(pack, spawner, archetype))) {
      return false;
    }
  }
  return true;
}

}  // namespace

GameRecording readRecordingV1(ArchiveReader& reader) {
  GameRecording recording;
  // These were hashes of the state as it lay in memory, which no later version has.
  std::map<Tick, std::uint64_t> hashes;
  reader.assumeSchema(inputSchemaV1());
  reader.read(recording.pack, recording.seed, recording.behaviors, recording.steps, hashes);
  recording.end = hashes.empty() ? 0 : std::max(hashes.rbegin()->first, 0);
  return recording;
}

Result<SavedWorld> readSavedWorldV2(ArchiveReader& reader, const Pack& pack,
                                    const std::vector<SavedIdList>& idLists) {
  SavedWorld world{.tickRate = pack.settings.tickRate, .idLists = idLists};
  SaveMigration migration(reader, world);
  migration.readState(pack.settings.ticksIn(pack.settings.preRoll));
  bool hasRecording = false;
  reader.assumeSchema(inputSchemaV1());
  reader.read(world.inputs, hasRecording);
  if (hasRecording) {
    world.recording = readRecordingV1(reader);
  }
  if (const Status status = reader.finish(); !status) {
    return status.error();
  }

  if (world.pack == pack.identity) {
    world.navMesh = pack.navMesh->contentHash();
  } else if (!hasSameCounts(migration, idLists) || !hasSameArchetypes(migration, pack)) {
    return Error{
        "the world was saved by Throng 0.1, which kept no ids, with a pack that had other objects. "
        "Restore it with that pack and save it again, and the new save will suit any"};
  }
  return world;
}

}  // namespace throng
