#pragma once

#include <QAction>
#include <QMenu>
#include <functional>

namespace throng::inline editor {

struct ActionSpec {
  QString text;
  QIcon icon;
  QList<QKeySequence> shortcuts;
};

/// Parses shortcuts from text such as "Ctrl+Shift+Z; Ctrl+Y".
inline QList<QKeySequence> keys(const char* sequences) {
  return QKeySequence::listFromString(sequences);
}

/// Adds an action whose tooltip names its shortcut. Its object name is its initial text, without
/// the ampersand and the ellipsis.
QAction* addCommand(QMenu& menu, const ActionSpec& spec, const std::function<void()>& run);

/// Adds a checkable action.
QAction* addToggle(QMenu& menu, const ActionSpec& spec, bool isOn,
                   const std::function<void(bool)>& set);

/// Shows a modal dialog that says what failed and why.
void showFailure(QWidget* parent, const QString& what, const std::string& reason);

}  // namespace throng::inline editor
