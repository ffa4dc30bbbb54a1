#include "editor/app/export_plan.h"

#include <QDir>

#include "editor/app/preferences.h"
#include "model/io/files.h"

namespace throng::inline editor {
namespace {

QString keyOf(const LevelFiles& files, const ExportKind& kind) {
  return QString::fromStdString("exports/" + toHex(hashBytes(viewOf(files.path().toUtf8()))) + "/" +
                                kind.name);
}

QString usualPathOf(const LevelFiles& files, const ExportKind& kind) {
  return QDir(files.folder()).filePath(files.title() + kind.tag + kind.extension);
}

}  // namespace

ExportPlan recallPlan(const LevelFiles& files) {
  ExportPlan plan;
  for (const ExportKind& kind : exportKinds()) {
    const QVariantMap kept = preferences().value(keyOf(files, kind)).toMap();
    PlannedExport& entry = plan.emplace_back(PlannedExport{{kind.format}});
    entry.isOn = kept.value("isOn", kind.format == ExportFormat::Pack).toBool();
    entry.path = kept.value("path", usualPathOf(files, kind)).toString();
    entry.lastWritten = kept.value("lastWritten").toString();
    entry.axes = axesNamed(kept.value("axes").toString().toStdString());
    entry.lod = std::clamp<int>(kept.value("detail").toInt(), 0, Skin::lodCount - 1);
    entry.hasMeshes = kept.value("hasMeshes", entry.hasMeshes).toBool();
    entry.hasClipData = kept.value("hasClipData", entry.hasClipData).toBool();
    entry.hasLevel = kept.value("hasLevel", entry.hasLevel).toBool();
    entry.start = kept.value("start", entry.start).toDouble();
    entry.seconds = kept.value("seconds", entry.seconds).toDouble();
  }
  return plan;
}

void rememberPlan(const ExportPlan& plan, const LevelFiles& files) {
  if (files.path().isEmpty()) {
    return;
  }
  for (const PlannedExport& entry : plan) {
    preferences().setValue(
        keyOf(files, kindOf(entry.format)),
        QVariantMap{{"isOn", entry.isOn},
                    {"path", entry.path},
                    {"lastWritten", entry.lastWritten},
                    {"axes", QString::fromStdString(std::string(entry.axes.name))},
                    {"detail", entry.lod},
                    {"hasMeshes", entry.hasMeshes},
                    {"hasClipData", entry.hasClipData},
                    {"hasLevel", entry.hasLevel},
                    {"start", entry.start},
                    {"seconds", entry.seconds}});
  }
}

}  // namespace throng::inline editor
