#pragma once

#include <QWidget>

#include "editor/session/session.h"

namespace throng {

/// Has the preview play what a game recorded, or says why it cannot.
void replayRecording(Session& session, const QString& path, QWidget* window);
void askAndReplay(Session& session, const QString& folder, QWidget* window);

}  // namespace throng
