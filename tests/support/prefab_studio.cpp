#include "tests/support/prefab_studio.h"

#include "model/document/level_file.h"
#include "model/document/prefab_files.h"
#include "model/document/resolve.h"
#include "model/io/json.h"

namespace throng::test {

PrefabStudio::PrefabStudio(const std::string& more) {
  write("parts/stall.throngprefab", R"(
    "counter": {"type": "Block", "name": "Counter", "position": [0, 0.5, -1], "size": [2, 1, 0.5]},
    "till": {"type": "Destination", "name": "Till", "capacity": 1, "dwellTime": [2, 2], "queueHead": "line"},
    "line": {"type": "QueuePoint", "position": [0, 0, 2]})");
  write("level.throng", R"(
    "floor": {"type": "Block", "position": [0, -0.1, 0], "size": [60, 0.2, 60]},
    "person": {"type": "Archetype"},
    "people": {"type": "AgentList", "entries": [{"archetype": "person"}]},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnNum": 6, "spawnPoints": ["hub"]},
    "hub": {"type": "Destination", "position": [0, 0, 10], "nextDestinations": ["a/till", "b/till"]},
    "a": {"type": "Prefab", "name": "Stall 1", "file": "parts/stall.throngprefab", "position": [-10, 0, 0],
          "overrides": {"till": {"nextDestinations": ["hub"]}}},
    "b": {"type": "Prefab", "name": "Stall 2", "file": "parts/stall.throngprefab", "position": [10, 0, 0],
          "rotation": [0, 90, 0], "overrides": {"till": {"nextDestinations": ["hub"]}}})" +
                            (more.empty() ? "" : "," + more));
  open();
}

void PrefabStudio::write(const char* name, const std::string& objects) const {
  scratch.write(
      name, (R"({"format": "throng-level", "version": 1, "objects": {)" + objects + "}}").c_str());
}

void PrefabStudio::open() {
  document.replace(loadLevel(scratch.path("level.throng"))->level);
}

void PrefabStudio::edit(const std::function<void(Transaction&)>& change) {
  Transaction transaction(document, "Edit");
  change(transaction);
  transaction.commit();
}

void PrefabStudio::editIn(const Id& copy, const std::function<void(Transaction&)>& change) {
  document.setOpenCopy(copy);
  edit(change);
  document.setOpenCopy({});
}

Level PrefabStudio::saveAndLoad() {
  const auto saves = planPrefabSaves(level());
  if (!saves ||
      !std::ranges::all_of(
          *saves, [](const FileSave& save) { return static_cast<bool>(carryOut(save)); }) ||
      !saveLevel(level(), scratch.path("level.throng"))) {
    qFatal("The level could not be saved");
  }
  return loadLevel(scratch.path("level.throng"))->level;
}

std::string PrefabStudio::at(const Id& id, const char* key) const {
  return level().object(id) ? toJson(effectiveValue(level(), id, key)) : "gone";
}

std::string PrefabStudio::errors() const {
  std::string codes;
  for (const Problem& problem : Compiler().compile(document.snapshot(), {}).problems) {
    codes += problem.severity == Severity::Error ? problem.code + " " : "";
  }
  return codes;
}

std::string allTextOf(const Level& level) {
  std::string text = formatLevel(level, level.folder);
  for (const auto& [path, file] : prefabFilesOf(level)) {
    text += path.toStdString() + (file->content ? formatLevel(*file->content, level.folder) : "");
  }
  return text;
}

}  // namespace throng::test
