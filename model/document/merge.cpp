#include "model/document/merge.h"

#include <algorithm>
#include <set>

#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/document/value_merge.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

bool areAlike(const RecordPtr& a, const RecordPtr& b) {
  return a && b ? *a == *b : a == b;
}

class LevelMerger {
 public:
  LevelMerger(const Level& base, const Level& ours, const Level& theirs)
      : base_(base), ours_(ours), theirs_(theirs), result_{{.folder = ours.folder}} {}

  MergeResult run() {
    std::set<Id> ids = {settingsId};
    for (const Level* side : {&ours_, &theirs_}) {
      for (const auto& [id, record] : side->objects) {
        ids.insert(id);
      }
    }
    for (const Id& id : ids) {
      result_.level.put(id, mergeRecord(id));
    }
    keepWhatIsNeeded();
    result_.level.unknownKeys = mergeMembers(
        nullptr, {base_.unknownKeys, ours_.unknownKeys, theirs_.unknownKeys}, "the file");
    return std::move(result_);
  }

 private:
  std::string nameOf(const Id& id) const {
    return id == settingsId ? "the settings"
                            : inQuotes((ours_.object(id) ? ours_ : theirs_).nameOf(id));
  }

  void reportClash(const std::string& what, const std::string& owner) {
    result_.conflicts.push_back("Both changed " + what + " of " + owner + ".");
  }

  RecordPtr mergeRecord(const Id& id) {
    const RecordPtr base = base_.record(id);
    RecordPtr ours = ours_.record(id);
    RecordPtr theirs = theirs_.record(id);
    if (areAlike(ours, theirs) || areAlike(theirs, base)) {
      return ours;
    }
    if (areAlike(ours, base)) {
      return theirs;
    }
    if (!ours || !theirs || ours->typeName != theirs->typeName) {
      result_.conflicts.push_back("One changed " + nameOf(id) +
                                  ", and the other removed or replaced it.");
      return ours ? ours : theirs;
    }
    const Field* fields = ours->type != nullptr ? ours->type->fields : nullptr;
    Versions<Value::Map> values{base ? base->values : Value::Map(), ours->values, theirs->values};
    if (fields != nullptr) {
      addInheritedLists(id, *fields, values);
    }
    const std::size_t conflictsBefore = result_.conflicts.size();
    auto merged = std::make_shared<Record>(*ours);
    merged->values = mergeMembers(fields, values, nameOf(id));
    if (fields != nullptr && result_.conflicts.size() == conflictsBefore) {
      checkFallbacks(*fields, values, *merged, nameOf(id));
    }
    return merged;
  }

  /// Where both sides changed a list, one that leaves it unset has its parent's.
  void addInheritedLists(const Id& id, const Field& fields, Versions<Value::Map>& values) const {
    for (const Field& field : fields.children) {
      const auto own = [&](const Level& side) {
        return side.record(id) ? side.record(id)->own(field.key) : Value();
      };
      if (field.kind == FieldKind::List && own(ours_) != own(base_) && own(theirs_) != own(base_) &&
          own(ours_) != own(theirs_)) {
        values.base.try_emplace(field.key, effectiveValue(base_, id, field.key));
        values.ours.try_emplace(field.key, effectiveValue(ours_, id, field.key));
        values.theirs.try_emplace(field.key, effectiveValue(theirs_, id, field.key));
      }
    }
  }

  /// `fields` is null when the keys are unknown.
  Value::Map mergeMembers(const Field* fields, Versions<Value::Map> values,
                          const std::string& owner) {
    Value::Map keys = values.ours;
    keys.insert(values.theirs.begin(), values.theirs.end());
    Value::Map merged;
    for (const auto& [key, unused] : keys) {
      auto [value, outcome] = mergeValue(fields != nullptr ? fields->child(key) : nullptr,
                                         {values.base[key], values.ours[key], values.theirs[key]});
      if (outcome == MergeOutcome::Clash) {
        reportClash(key, owner);
      } else if (outcome == MergeOutcome::OrderUnknown) {
        result_.conflicts.emplace_back("Both added to or reordered ")
            .append(key)
            .append(" of " + owner + ". Check the order of the result.");
      }
      if (!value.isNull()) {
        merged[key] = std::move(value);
      }
    }
    return merged;
  }

  /// The lists of a group share one fallback, so edits of two different lists can clash.
  void checkFallbacks(const Field& fields, const Versions<Value::Map>& values, Record& merged,
                      const std::string& owner) {
    std::map<std::string, std::vector<std::string>> groups;
    for (const Field& field : fields.children) {
      if (field.hasFallback) {
        groups[field.group].push_back(field.key);
      }
    }
    for (const auto& group : groups) {
      const std::vector<std::string>& keys = group.second;
      const auto listsIn = [&](Value::Map members) {
        std::erase_if(members, [&](const auto& member) {
          return std::ranges::count(keys, member.first) == 0 || member.second.list().empty();
        });
        return members;
      };
      const Value::Map base = listsIn(values.base);
      const Value::Map ours = listsIn(values.ours);
      const Value::Map theirs = listsIn(values.theirs);
      if (ours != base && theirs != base && ours != theirs &&
          (base.empty() || ours.empty() || theirs.empty() || listsIn(merged.values).empty())) {
        reportClash(listAlternatives(keys), owner);
        for (const std::string& key : keys) {
          merged.values.erase(key);
        }
        merged.values.insert(ours.begin(), ours.end());
      }
    }
  }

  /// Puts back each object that one side removed while the other made something refer to it.
  void keepWhatIsNeeded() {
    Ids users;
    for (const auto& [id, record] : result_.level.objects) {
      users.push_back(id);
    }
    const auto refersTo = [](const Level& side, const Id& user, const Id& id) {
      return side.object(user) && std::ranges::count(referencesOf(*side.object(user)), id) > 0;
    };
    for (std::size_t index = 0; index < users.size(); ++index) {
      const Id user = users[index];
      for (const Id& id : referencesOf(*result_.level.object(user))) {
        const Level& keeper = ours_.object(id) ? ours_ : theirs_;
        const Level& remover = ours_.object(id) ? theirs_ : ours_;
        // A side that moves an object to a library removes it too, and still refers to it.
        if (!result_.level.object(id) && keeper.object(id) && !refersTo(remover, user, id)) {
          result_.level.put(id, keeper.object(id));
          result_.conflicts.push_back("One removed " + nameOf(id) + ", and the other made " +
                                      nameOf(user) + " refer to it.");
          users.push_back(id);
        }
      }
    }
  }

  const Level& base_;
  const Level& ours_;
  const Level& theirs_;
  MergeResult result_;
};

}  // namespace

MergeResult mergeLevels(const Level& base, const Level& ours, const Level& theirs) {
  return LevelMerger(base, ours, theirs).run();
}

}  // namespace throng::inline model
