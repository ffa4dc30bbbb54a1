#include "model/document/schema.h"

#include "model/document/level_file.h"
#include "model/document/level_types.h"
#include "simcore/types/runtime_types.h"

namespace throng::inline model {
namespace {

using Map = Value::Map;
using List = Value::List;

Map schemaOf(const Field& field);

Map numberSchema(const Field& field) {
  return {{"type", field.kind == FieldKind::Integer ? "integer" : "number"},
          {"minimum", field.minimum},
          {"maximum", field.maximum}};
}

Map numbersSchema(const Field& field, int count) {
  return {
      {"type", "array"}, {"items", numberSchema(field)}, {"minItems", count}, {"maxItems", count}};
}

Map entrySchema(const Field& entry) {
  Map properties;
  for (const Field& field : entry.children) {
    Map property = schemaOf(field);
    property["description"] = field.tooltip + (field.unit.empty() ? "" : " In " + field.unit + ".");
    property["default"] = field.defaultValue;
    properties[field.key] = property;
  }
  return {{"type", "object"}, {"properties", properties}};
}

Map schemaOf(const Field& field) {
  switch (field.kind) {
    case FieldKind::Flag:
      return {{"type", "boolean"}};
    case FieldKind::Integer:
    case FieldKind::Number:
      return numberSchema(field);
    case FieldKind::Vector:
    case FieldKind::Point:
      return numbersSchema(field, 3);
    case FieldKind::Corner:
    case FieldKind::Interval:
      return numbersSchema(field, 2);
    case FieldKind::Choice:
      return {{"enum", List(field.choices.begin(), field.choices.end())}};
    case FieldKind::Color:
      return {{"type", "string"}, {"pattern", "^(#[0-9a-fA-F]{6})?$"}};
    case FieldKind::List:
      return {{"type", "array"}, {"items", schemaOf(field.item())}};
    case FieldKind::Entry:
      return entrySchema(field);
    case FieldKind::Text:
    case FieldKind::File:
    case FieldKind::Clip:
    case FieldKind::Bone:
    case FieldKind::Socket:
    case FieldKind::Material:
    case FieldKind::Part:
    case FieldKind::Build:
    case FieldKind::Output:
    case FieldKind::Input:
    case FieldKind::Reference:
      break;
  }
  return {{"type", "string"}};
}

Map definitionOf(const ObjectType& type) {
  Map definition = entrySchema(*type.fields);
  definition["description"] = std::string(type.summary);
  return definition;
}

Map referenceTo(const ObjectType& type) {
  return {{"$ref", "#/$defs/" + std::string(type.name)}};
}

}  // namespace

Value levelSchema() {
  Map definitions = {{std::string(settingsType().name), definitionOf(settingsType())}};
  List typeNames;
  List rules;
  for (const ObjectType& type : levelTypes()) {
    const std::string name(type.name);
    const Map isThisType = {{"const", name}};
    Map definition = definitionOf(type);
    definition["properties"].editMap()["type"] = isThisType;
    definitions[name] = definition;
    typeNames.emplace_back(name);
    rules.emplace_back(
        Map{{"if", Map{{"properties", Map{{"type", isThisType}}}}}, {"then", referenceTo(type)}});
  }
  // A level may hold types from a later version, so the known names are offered but not required.
  const Map object = {
      {"type", "object"},
      {"required", List{"type"}},
      {"properties", Map{{"type", Map{{"type", "string"}, {"examples", typeNames}}}}},
      {"allOf", rules}};
  const Map objects = {{"type", "object"},
                       {"propertyNames", Map{{"minLength", 1}}},
                       {"additionalProperties", object}};
  return Map{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
             {"title", "Throng level"},
             {"type", "object"},
             {"required", List{"format", "version"}},
             {"properties", Map{{"format", Map{{"const", std::string(levelFormat)}}},
                                {"version", Map{{"const", levelVersion}}},
                                {"settings", referenceTo(settingsType())},
                                {"objects", objects}}},
             {"$defs", definitions}};
}

}  // namespace throng::inline model
