#pragma once

#include <QSettings>

namespace throng::inline editor {

/// Returns this user's settings, which persist between runs of the editor.
inline QSettings preferences() {
  return {QSettings::IniFormat, QSettings::UserScope, "throng", "editor"};
}

}  // namespace throng::inline editor
