#include "editor/panels/grid/entry_summary.h"

#include <QStringList>

#include "model/edit/objects.h"
#include "simcore/base/text.h"

namespace throng::inline editor {
namespace {

QString describeMember(const Level& level, const Field& member, const Value& value) {
  const QString name = QString::fromStdString(toWords(member.key)).toLower();
  if (member.kind == FieldKind::Flag) {
    return value.flag() ? name : "no " + name;
  }
  const QString text = summarize(level, member, value);
  if (!member.unit.empty()) {
    return text + " " + QString::fromStdString(member.unit);
  }
  return value.isNumber() ? name + " " + text : text;
}

}  // namespace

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
    parts << describeMember(level, member, own != nullptr ? *own : member.defaultValue);
  }
  parts.removeAll(QString());
  return parts.join(" · ");
}

}  // namespace throng::inline editor
