#pragma once

#include <QWidget>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Plays a game's recording in the preview, or shows why it cannot.
void replayRecording(Session& session, const QString& path, QWidget* window);
void askAndReplay(Session& session, const QString& folder, QWidget* window);

}  // namespace throng::inline editor
