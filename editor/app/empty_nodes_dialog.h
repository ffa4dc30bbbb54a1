#pragma once

#include <QWidget>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Asks which of a mesh's empty nodes become markers or destinations, and makes them.
void askAboutEmptyNodes(QWidget* window, Session& session, const Id& mesh, const Shape& shape);

}  // namespace throng::inline editor
