#pragma once

#include <QImage>
#include <QOpenGLContext>

namespace throng::inline editor::qt3d {

/// Returns the application's OpenGL contexts.
QList<QOpenGLContext*> allContexts();

/// Returns a texture's pixels. They are read in the context that drew them, which finishes the
/// drawing first, so no texture is ever used by two contexts.
QImage readTexture(QOpenGLContext& context, QSurface& surface, unsigned texture, QSize size);

}  // namespace throng::inline editor::qt3d
