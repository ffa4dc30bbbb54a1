#include "editor/app/actions.h"

#include <QMessageBox>

#include "editor/style/icons.h"

namespace throng::inline editor {

QAction* addCommand(QMenu& menu, const ActionSpec& spec, const std::function<void()>& run) {
  QAction* action = menu.addAction(spec.icon, spec.text);
  const QString name = QString(spec.text).remove('&').remove("…");
  action->setObjectName(name);
  action->setShortcuts(spec.shortcuts);
  const QString keys = action->shortcut().toString(QKeySequence::NativeText);
  action->setToolTip(keys.isEmpty() ? name : name + "  (" + keys + ")");
  QObject::connect(action, &QAction::triggered, action, run);
  return action;
}

QAction* addToggle(QMenu& menu, const ActionSpec& spec, bool isOn,
                   const std::function<void(bool)>& set) {
  QAction* action = addCommand(menu, spec, [] {});
  action->setCheckable(true);
  action->setChecked(isOn);
  QObject::connect(action, &QAction::toggled, action, set);
  return action;
}

void showFailure(QWidget* parent, const QString& what, const std::string& reason) {
  QMessageBox box(QMessageBox::NoIcon, "Throng", what, QMessageBox::Ok, parent);
  box.setIconPixmap(icon("error", theme::error).pixmap(36));
  box.setInformativeText("<p>" + QString::fromStdString(reason).toHtmlEscaped() + "</p>");
  box.exec();
}

}  // namespace throng::inline editor
