#include "editor/panels/grid/entry_summary.h"

#include <QStringList>

#include "model/edit/objects.h"
#include "simcore/base/text.h"

namespace throng::inline editor {

QString summarize(const Level& level, const Field& field, const Value& entry) {
  QStringList parts;
  if (entry.isList()) {
    for (const Value& item : entry.list()) {
      parts << summarize(level, field.kind == FieldKind::List ? field.item() : field, item);
    }
    return parts.join(", ");
  }
  if (field.kind != FieldKind::Entry) {
    return QString::fromStdString(entry.isNumber() ? formatNumber(entry.number())
                                  : field.kind == FieldKind::Reference ? level.nameOf(entry.text())
                                                                       : entry.text());
  }
  for (const Field& member : field.children) {
    const Value* own = entry.find(member.key);
    if (&member != &field.children.front() && (own == nullptr || *own == member.defaultValue)) {
      continue;
    }
    const Value& value = own != nullptr ? *own : member.defaultValue;
    const QString name = QString::fromStdString(toWords(member.key)).toLower();
    const QString text = summarize(level, member, value);
    if (member.kind == FieldKind::Flag) {
      parts << (value.flag() ? name : "no " + name);
    } else if (!member.unit.empty()) {
      parts << text + " " + QString::fromStdString(member.unit);
    } else if (!text.isEmpty()) {
      parts << (value.isNumber() ? name + " " + text : text);
    }
  }
  return parts.join(" · ");
}

}  // namespace throng::inline editor
