#include <QFileInfo>
#include <iostream>

#include "editor/cli/commands.h"
#include "editor/cli/console.h"
#include "model/character/character_asset.h"
#include "model/import/importer.h"
#include "model/io/files.h"
#include "model/io/json.h"
#include "simcore/base/text.h"
#include "simcore/pack/container.h"
#include "simcore/pack/pack.h"

namespace throng::inline editor::cli {
namespace {

Value rounded(float number) {
  return std::round(double{number} * 1000) / 1000 + 0.0;
}

Value rounded(Vec3 point) {
  return Value::List{rounded(point.x), rounded(point.y), rounded(point.z)};
}

Value::Map describe(const Rig& rig) {
  Value::List bones;
  std::map<std::string, Value::List> parts;
  for (const Bone& bone : rig.bones) {
    bones.emplace_back(bone.name);
    parts[mappedPartNames()[static_cast<std::size_t>(bone.part)]].emplace_back(bone.name);
  }
  Value::List clips;
  for (const Clip& clip : rig.clips) {
    clips.emplace_back(Value::Map{{"name", clip.name},
                                  {"duration", rounded(clip.duration)},
                                  {"speed", rounded(clip.speed())},
                                  {"rootMotion", clip.hadTravel}});
  }
  return {
      {"bones", bones}, {"bodyParts", Value::Map(parts.begin(), parts.end())}, {"clips", clips}};
}

Result<Value::Map> describeModel(const QString& path) {
  const auto imported = Importer().importCharacter(path, {});
  if (!imported) {
    return imported.error();
  }
  const CharacterAsset asset =
      makeCharacterAsset(**imported, QFileInfo(path).completeBaseName().toStdString());
  const Bounds bounds = boundsOf(asset);
  Value::Map facts = describe((*imported)->hasSkeleton ? asset.rig : Rig());
  facts["triangles"] = static_cast<double>(trianglesIn((*imported)->submeshes));
  facts["bounds"] = Value::Map{{"min", rounded(bounds.low)}, {"max", rounded(bounds.high)}};
  const ImportNotes& notes = (*imported)->notes;
  facts["missingTextures"] =
      Value::List(notes.missingTextures.begin(), notes.missingTextures.end());
  Value::List warnings;
  std::ranges::transform(notes.warnings, std::back_inserter(warnings), &ImportNotes::Warning::text);
  facts["warnings"] = std::move(warnings);
  return facts;
}

Result<Value::Map> describePack(const QString& path, ByteView bytes) {
  const auto loaded = loadPack(bytes);
  if (!loaded) {
    return fileError(path, loaded.error().message);
  }
  const Pack& pack = **loaded;
  const auto count = [](const auto& items) { return Value(static_cast<double>(items.size())); };
  return Value::Map{{"version", static_cast<int>(packVersion)},
                    {"bytes", count(bytes)},
                    {"polygons", count(pack.navMesh->graph().polygons)},
                    {"destinations", count(pack.destinations)},
                    {"spawners", count(pack.spawners)},
                    {"archetypes", count(pack.archetypes)},
                    {"behaviors", count(pack.behaviors)},
                    {"characters", count(pack.characters)},
                    {"meshes", count(pack.meshes)},
                    {"hasClipData", pack.rigs->hasClipData()}};
}

void printRow(std::string label, const std::string& text) {
  label.resize(std::max<std::size_t>(label.size() + 2, 14), ' ');
  std::cout << label << text << '\n';
}

std::string joined(const Value::List& items, const char* between) {
  std::string text;
  for (const Value& item : items) {
    text.append(text.empty() ? "" : between)
        .append(item.isText() ? item.text() : formatNumber(item.number()));
  }
  return text;
}

void printModel(const Value& facts) {
  const Value& bounds = *facts.find("bounds");
  printRow(
      "size",
      joined(rounded(bounds.find("max")->vector() - bounds.find("min")->vector()).list(), " x ") +
          " m");
  printRow("bones", std::to_string(facts.find("bones")->list().size()));
  for (const auto& [part, bones] : facts.find("bodyParts")->map()) {
    printRow("  " + part, joined(bones.list(), ", "));
  }
  printRow("clips", std::to_string(facts.find("clips")->list().size()));
  for (const Value& clip : facts.find("clips")->list()) {
    const double speed = clip.find("speed")->number();
    const char* source = clip.find("rootMotion")->flag() ? " m/s by its root" : " m/s by its feet";
    printRow("  " + clip.find("name")->text(),
             formatNumber(clip.find("duration")->number()) + " s" +
                 (speed > 0 ? ", " + formatNumber(speed) + source : ""));
  }
  if (const Value::List& missing = facts.find("missingTextures")->list(); !missing.empty()) {
    printRow("not found", joined(missing, ", "));
  }
  for (const Value& warning : facts.find("warnings")->list()) {
    printRow("warning", warning.text());
  }
}

}  // namespace

Exit inspect(const InspectOptions& options) {
  const QString path = QString::fromStdString(options.file);
  const auto bytes = readFile(path);
  if (!bytes) {
    return fail(bytes.error());
  }
  const bool isPack = startsLikePack(viewOf(*bytes));
  const auto facts = isPack ? describePack(path, viewOf(*bytes)) : describeModel(path);
  if (!facts) {
    return fail(facts.error());
  }
  if (options.json) {
    std::cout << toIndentedJson(*facts);
    return Exit::Success;
  }
  for (const auto& [name, value] : *facts) {
    if (value.isNumber()) {
      printRow(name, formatNumber(value.number()));
    } else if (value.isFlag()) {
      printRow(name, value.flag() ? "yes" : "no");
    }
  }
  if (!isPack) {
    printModel(*facts);
  }
  return Exit::Success;
}

}  // namespace throng::inline editor::cli
