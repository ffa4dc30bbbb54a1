#include "model/document/level.h"

#include <QDir>

#include "model/document/editor_types.h"
#include "model/document/level_types.h"
#include "simcore/types/runtime_types.h"

namespace throng::inline model {
namespace {

template <class Predicate>
RecordMap::TypeSet typesThat(Predicate isWanted) {
  RecordMap::TypeSet types;
  for (std::size_t index = 0; index < levelTypes().size(); ++index) {
    types.set(index, isWanted(levelTypes()[index]));
  }
  return types;
}

}  // namespace

Record::Record(std::string_view name, Value::Map members)
    : typeName(name), type(findType(levelTypes(), name)), values(std::move(members)) {}

Record::Record(Value::Map members)
    : typeName(settingsType().name), type(&settingsType()), values(std::move(members)) {}

bool Record::isShareable() const {
  return type != nullptr && !type->roles.empty() && !hasPlace() && !hasRole(role::node) &&
         !hasRole(role::library) && copy.empty();
}

bool Record::hasPlace() const {
  return type != nullptr && model::hasPlace(*type);
}

const Value& Record::own(std::string_view key) const {
  static const Value unset;
  const auto found = values.find(key);
  return found != values.end() ? found->second : unset;
}

const Field* Record::field(std::string_view key) const {
  return type != nullptr ? type->fields->child(key) : nullptr;
}

RecordPtr Level::object(std::string_view id) const {
  return objects.find(id);
}

void Level::put(const Id& id, RecordPtr replacement) {
  if (id == settingsId) {
    settings = std::move(replacement);
  } else {
    objects.put(id, std::move(replacement));
  }
}

bool Level::hasRole(std::string_view id, std::string_view role) const {
  const RecordPtr found = object(id);
  return found && found->hasRole(role);
}

Ids Level::withRole(std::string_view role) const {
  return objects.idsOf(typesThat([&](const ObjectType& type) { return type.hasRole(role); }));
}

Ids Level::withPlaces() const {
  return objects.idsOf(typesThat([](const ObjectType& type) { return hasPlace(type); }));
}

Ids Level::ofType(std::string_view typeName) const {
  return objects.idsOf(typesThat([&](const ObjectType& type) { return type.name == typeName; }));
}

std::string Level::ownNameOf(const Id& id) const {
  const RecordPtr found = object(id);
  if (found && !found->own("name").text().empty()) {
    return found->own("name").text();
  }
  return found && !found->copy.empty() ? id.substr(found->copy.size() + 1) : id;
}

std::string Level::nameOf(const Id& id) const {
  const RecordPtr found = object(id);
  if (!found || found->copy.empty()) {
    return ownNameOf(id);
  }
  const std::string name = ownNameOf(id);
  const std::string holder = ownNameOf(found->copy);
  const bool isNamesake = holder.substr(0, holder.find_last_not_of(" 0123456789") + 1) == name;
  return isNamesake ? nameOf(found->copy) : nameOf(found->copy) + "/" + name;
}

QString Level::pathOf(const std::string& file) const {
  QString portable = QString::fromStdString(file).replace('\\', '/');
  // JSON reads the backslash of a path such as "art\town.obj" as the start of a control character.
  portable.replace('\b', "/b").replace('\f', "/f").replace('\n', "/n");
  portable.replace('\r', "/r").replace('\t', "/t");
  return QDir::cleanPath(QDir(folder).absoluteFilePath(portable));
}

bool haveSameObjects(const Level& a, const Level& b) {
  return std::ranges::equal(a.objects, b.objects, [](const auto& x, const auto& y) {
    return x.first == y.first && *x.second == *y.second;
  });
}

}  // namespace throng::inline model
