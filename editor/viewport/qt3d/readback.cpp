#include "editor/viewport/qt3d/readback.h"

#include <QOpenGLFunctions>

namespace throng::inline editor::qt3d {

QList<QOpenGLContext*> allContexts() {
  return QOpenGLContext::globalShareContext()->shareGroup()->shares();
}

QImage readTexture(QOpenGLContext& context, QSurface& surface, unsigned texture, QSize size) {
  QImage picture(size, QImage::Format_RGB32);
  if (!context.makeCurrent(&surface)) {
    picture.fill(Qt::black);
    return picture;
  }
  QOpenGLFunctions& gl = *context.functions();
  // Qt 3D remembers what it has bound.
  GLint bound = 0;
  gl.glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &bound);
  GLuint reader = 0;
  gl.glGenFramebuffers(1, &reader);
  gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, reader);
  gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  gl.glReadPixels(0, 0, size.width(), size.height(), GL_BGRA, GL_UNSIGNED_BYTE, picture.bits());
  gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, static_cast<GLuint>(bound));
  gl.glDeleteFramebuffers(1, &reader);
  context.doneCurrent();
  return std::move(picture).mirrored();
}

}  // namespace throng::inline editor::qt3d
