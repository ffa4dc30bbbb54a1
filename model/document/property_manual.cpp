#include "model/document/property_manual.h"

#include <QString>
#include <map>

#include "model/document/level_types.h"
#include "model/io/json.h"
#include "simcore/types/runtime_types.h"

namespace throng::inline model {
namespace {

/// Maps the rows of each property written so far to the type under which they appear.
using Homes = std::map<std::string, std::string_view>;

std::string code(std::string_view text) {
  return "`" + std::string(text) + "`";
}

std::string listOf(const auto& names) {
  std::string list;
  for (const auto& name : names) {
    list += (list.empty() ? "" : ", ") + code(name);
  }
  return list;
}

std::string connectTo(std::string_view type) {
  const std::string anchor = QString::fromUtf8(type).toLower().toStdString();
  return "[" + std::string(type) + "](#" + anchor + ")";
}

std::string rangeOf(const Field& field) {
  const std::string unit = field.unit.empty() ? "" : " " + field.unit;
  return toJson(field.minimum) + " to " + toJson(field.maximum) + unit;
}

std::string valuesOf(const Field& field) {
  switch (field.kind) {
    case FieldKind::Flag:
      return "On or off";
    case FieldKind::Integer:
      return "Whole, " + rangeOf(field);
    case FieldKind::Number:
      return rangeOf(field);
    case FieldKind::Vector:
    case FieldKind::Point:
      return "[x, y, z], " + rangeOf(field);
    case FieldKind::Corner:
      return "[x, z], " + rangeOf(field);
    case FieldKind::Interval:
      return "[low, high], " + rangeOf(field);
    case FieldKind::Text:
      return "Text";
    case FieldKind::Choice:
      return listOf(field.choices);
    case FieldKind::Color:
      return "`#rrggbb`";
    case FieldKind::File:
      return "File";
    case FieldKind::Clip:
      return "Clip";
    case FieldKind::Bone:
      return "Bone";
    case FieldKind::Socket:
      return "Socket";
    case FieldKind::Material:
      return "Material";
    case FieldKind::Part:
      return "Mesh";
    case FieldKind::Build:
      return "Build";
    case FieldKind::Output:
      return "Output";
    case FieldKind::Input:
      return "Input";
    case FieldKind::Reference:
      return "Id: " + field.target;
    case FieldKind::List:
      return field.item().kind == FieldKind::Entry ? "List" : "List. " + valuesOf(field.item());
    case FieldKind::Entry:
      break;
  }
  return "Entry";
}

/// Returns a field's table row, and the rows of its nested fields.
std::string rowsOf(const Field& field, const std::string& path) {
  const std::string json = toJson(field.defaultValue);
  const std::string usual = json == "[]" || json == R"("")" ? "" : code(json);
  std::string rows =
      "| " + code(path) + " | " + valuesOf(field) + " | " + usual + " | " + field.tooltip + " |\n";
  const bool isList = field.kind == FieldKind::List;
  for (const Field& member : isList ? field.item().children : field.children) {
    rows += rowsOf(member, path + (isList ? "[]." : ".") + member.key);
  }
  return rows;
}

std::string sectionOf(const ObjectType& type, Homes& homes) {
  std::string table;
  std::map<std::string_view, std::vector<std::string>> shared;
  for (const Field& field : type.fields->children) {
    const auto [home, isNew] = homes.try_emplace(rowsOf(field, field.key), type.name);
    if (isNew) {
      table += home->first;
    } else {
      shared[home->second].push_back(field.key);
    }
  }
  std::string text = "\n## " + std::string(type.name) + "\n\n" + std::string(type.summary) + "\n";
  text += type.inputs.empty() ? "" : "Inputs: " + listOf(type.inputs) + ".\n";
  text += type.outputs.empty() ? "" : "Outputs: " + listOf(type.outputs) + ".\n";
  if (!table.empty()) {
    text += "\n| Key | Values | Default | Meaning |\n| --- | --- | --- | --- |\n" + table;
  }
  text += shared.empty() ? "" : "\n";
  for (const auto& [home, keys] : shared) {
    text += "- As in " + connectTo(home) + ": " + listOf(keys) + ".\n";
  }
  return text;
}

}  // namespace

std::string propertyManual() {
  std::vector<const ObjectType*> types = {&settingsType()};
  std::ranges::transform(levelTypes(), std::back_inserter(types),
                         [](const ObjectType& type) { return &type; });
  std::string contents;
  std::string sections;
  Homes homes;
  for (const ObjectType* type : types) {
    contents += (contents.empty() ? "" : " ·\n") + connectTo(type->name);
    sections += sectionOf(*type, homes);
  }
  return "# Properties\n\n"
         "`throng schema --markdown` writes this page from the tables that drive the editor. A\n"
         "property that several types share is described under the first.\n\n" +
         contents + "\n" + sections;
}

}  // namespace throng::inline model
