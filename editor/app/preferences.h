#pragma once

#include <QSettings>

namespace throng {

/// What the editor remembers for this user from one run to the next.
inline QSettings preferences() {
  return {QSettings::IniFormat, QSettings::UserScope, "throng", "editor"};
}

}  // namespace throng
