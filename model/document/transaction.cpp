#include "model/document/transaction.h"

#include <QRandomGenerator>

#include "model/document/editor_types.h"
#include "model/document/prefab_sync.h"
#include "simcore/base/hash.h"

namespace throng::inline model {
namespace {

thread_local QRandomGenerator idSource = QRandomGenerator::securelySeeded();

bool canBeMemberOf(const Level& level, const Id& copy, const Record& record) {
  if (!level.hasRole(copy, role::prefab) || record.isShareable() || record.hasRole(role::library)) {
    return false;
  }
  return !record.hasRole(role::prefab) ||
         !isOrHoldsPrefab(level, level.pathOf(record.own("file").text()),
                          pathOfPrefab(level, copy));
}

}  // namespace

void seedNewIds(std::uint32_t seed) {
  idSource.seed(seed);
}

Transaction::Transaction(Document& document, std::string label)
    : document_(document),
      label_(std::move(label)),
      original_(document.snapshot()),
      level_(*original_) {
  assert(!document.isEditing_);
  document.isEditing_ = true;
}

Transaction::~Transaction() {
  if (isOpen_) {
    document_.apply(changesBetween(document_.level(), *original_));
    document_.endEdit({});
  }
}

Id Transaction::add(std::string_view typeName, Value::Map values) {
  constexpr std::size_t idLength = 12;
  auto record = std::make_shared<Record>(typeName, std::move(values));
  const bool isMember = canBeMemberOf(level_, openCopy(), *record);
  Id id;
  while (id.empty() || level_.object(id)) {
    id = (isMember ? openCopy() + "/" : "") + toHex(idSource.generate64()).substr(0, idLength);
  }
  put(id, std::move(record));
  return id;
}

void Transaction::remove(const Id& id) {
  put(id, nullptr);
}

void Transaction::set(const Id& id, const std::string& key, Value value) {
  auto record = std::make_shared<Record>(*level_.record(id));
  record->values[key] = std::move(value);
  put(id, std::move(record));
}

void Transaction::unset(const Id& id, const std::string& key) {
  auto record = std::make_shared<Record>(*level_.record(id));
  record->values.erase(key);
  put(id, std::move(record));
}

void Transaction::settleInto(const Id& copy) {
  PrefabExpander expander(level_, touched_);
  syncPrefabs(expander, std::exchange(unsettled_, {}), copy);
}

void Transaction::show() {
  settle();
  document_.apply(changesBetween(document_.level(), level_));
}

void Transaction::commit() {
  assert(isOpen_);
  show();
  isOpen_ = false;
  document_.endEdit({label_, changesBetween(*original_, level_)});
}

void Transaction::put(const Id& id, RecordPtr record) {
  touched_.insert(id);
  unsettled_.try_emplace(id, level_.record(id));
  level_.put(id, std::move(record));
}

ChangeSet Transaction::changesBetween(const Level& before, const Level& after) const {
  ChangeSet changes;
  for (const Id& id : touched_) {
    Change change{id, before.record(id), after.record(id)};
    const bool bothExist = change.before && change.after;
    if (bothExist ? *change.before != *change.after : change.before != change.after) {
      changes.push_back(std::move(change));
    }
  }
  return changes;
}

}  // namespace throng::inline model
