#include "simcore/types/fields/rewrite.h"

namespace throng {

bool rewriteValue(const Field& field, Value& value, const Rewriter& rewrite) {
  if (!rewrite(field, value)) {
    return false;
  }
  if (field.kind == FieldKind::List && value.isList()) {
    Value::List kept;
    for (Value& item : value.editList()) {
      if (rewriteValue(field.item(), item, rewrite)) {
        kept.push_back(std::move(item));
      }
    }
    value = std::move(kept);
  } else if (field.kind == FieldKind::Entry && value.isMap()) {
    const std::size_t members = value.map().size();
    rewriteMembers(field, value.editMap(), rewrite);
    return value.map().size() == members;
  }
  return true;
}

void rewriteMembers(const Field& entry, Value::Map& values, const Rewriter& rewrite) {
  for (auto member = values.begin(); member != values.end();) {
    const Field* field = entry.child(member->first);
    const bool isKept = field == nullptr || rewriteValue(*field, member->second, rewrite);
    member = isKept ? std::next(member) : values.erase(member);
  }
}

}  // namespace throng
