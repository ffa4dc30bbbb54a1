#include "model/validate/fixes.h"

#include "model/edit/objects.h"
#include "simcore/types/fields/rewrite.h"

namespace throng::inline model {
namespace {

using Repair = std::function<void(Transaction&, const Id&)>;

Fix fixOf(std::string label, Id id, Repair repair) {
  return {std::move(label), [id = std::move(id), repair = std::move(repair)](Transaction& edit) {
            if (edit.level().record(id)) {
              repair(edit, id);
            }
          }};
}

}  // namespace

Fix settingFix(std::string label, Id id, std::string key, Value value) {
  return fixOf(std::move(label), std::move(id),
               [key = std::move(key), value = std::move(value)](Transaction& edit, const Id& own) {
                 if (value.isNull()) {
                   edit.unset(own, key);
                 } else {
                   edit.set(own, key, value);
                 }
               });
}

Fix deletingFix(Id id) {
  return fixOf("Delete it", std::move(id),
               [](Transaction& edit, const Id& own) { removeObjects(edit, {own}); });
}

Fix replacingFix(std::string label, Id id, FieldKind kind, std::string text, std::string by) {
  const Rewriter replace = [kind, text = std::move(text), by = std::move(by)](const Field& field,
                                                                              Value& value) {
    if (field.kind != kind || value.text() != text) {
      return true;
    }
    value = by;
    return !by.empty();
  };
  return fixOf(std::move(label), std::move(id), [replace](Transaction& edit, const Id& own) {
    auto record = std::make_shared<Record>(*edit.level().record(own));
    rewriteMembers(*record->type->fields, record->values, replace);
    edit.put(own, record);
  });
}

}  // namespace throng::inline model
