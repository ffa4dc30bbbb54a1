#pragma once

#include <QAction>
#include <QMenu>
#include <functional>

namespace throng {

struct ActionSpec {
  QString text;
  QIcon icon;
  QList<QKeySequence> shortcuts;
};

/// From text such as "Ctrl+Shift+Z; Ctrl+Y".
inline QList<QKeySequence> keys(const char* sequences) {
  return QKeySequence::listFromString(sequences);
}

/// Adds an action whose tooltip names its shortcut. Its object name is its first text, without the
/// ampersand and the ellipsis.
QAction* addCommand(QMenu& menu, const ActionSpec& spec, const std::function<void()>& run);

/// Adds an action that is on or off.
QAction* addToggle(QMenu& menu, const ActionSpec& spec, bool isOn,
                   const std::function<void(bool)>& set);

/// Shows the reason that something could not be done, and waits for the designer to read it.
void showFailure(QWidget* parent, const QString& what, const std::string& reason);

}  // namespace throng
