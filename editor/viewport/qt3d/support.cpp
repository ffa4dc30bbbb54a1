#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include "editor/viewport/renderer.h"

namespace throng::inline editor {

void Renderer::prepare() {
  qputenv("QT3D_RENDERER", "opengl");
  QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
  QSurfaceFormat format;
  format.setVersion(3, 3);
  format.setProfile(QSurfaceFormat::CoreProfile);
  format.setDepthBufferSize(24);
  format.setStencilBufferSize(8);
  QSurfaceFormat::setDefaultFormat(format);
}

bool Renderer::isSoftware() {
  static const bool isSoftware = [] {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) {
      return false;
    }
    const QByteArray name(
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Basic Render"},
                               [&](const char* word) { return name.contains(word); });
  }();
  return isSoftware;
}

QString Renderer::unsupportedReason() {
  // The offscreen platform can make a context, and still crashes on a widget that uses one.
  if (QGuiApplication::platformName() == "offscreen") {
    return "Throng's editor needs a display, and there is none. The throng command works without "
           "one.";
  }
  QOffscreenSurface surface;
  surface.create();
  QOpenGLContext context;
  if (!context.create() || !context.makeCurrent(&surface) ||
      context.format().version() < std::pair(3, 3)) {
    return "Throng's editor needs OpenGL 3.3, which this display does not offer. Try a newer "
           "graphics driver. The throng command works without one.";
  }
  return {};
}

}  // namespace throng::inline editor
