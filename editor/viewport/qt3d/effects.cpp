#include "editor/viewport/qt3d/effects.h"

#include <QFile>

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

#include "editor/viewport/qt3d/frame_graph.h"

namespace throng::inline editor::qt3d {
namespace {

using namespace Qt3DRender;

QByteArray shaderSource(const QString& name, Pass pass, const QByteArray& defines) {
  QByteArray source = "#version 330 core\n" + defines;
  source += pass == Pass::Shadow ? "#define SHADOW_PASS\n" : "";
  source += pass == Pass::HiddenLines ? "#define HIDDEN_PASS\n" : "";
  source += pass == Pass::DraftSolid ? "#define DRAFT_PASS\n" : "";
  source += pass == Pass::Cut ? "#define CUT_PASS\n" : "";
  for (const QString& part : {QString("common.glsl"), name}) {
    QFile file(":/shaders/" + part);
    file.open(QIODevice::ReadOnly);
    source += file.readAll();
  }
  return source;
}

void addTranslucency(QRenderPass* pass) {
  auto* blend = new QBlendEquationArguments;
  blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
  blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
  blend->setSourceAlpha(QBlendEquationArguments::Zero);
  blend->setDestinationAlpha(QBlendEquationArguments::One);
  pass->addRenderState(blend);
  pass->addRenderState(new QBlendEquation);
  pass->addRenderState(new QNoDepthMask);
}

QRenderPass* makePass(Pass kind, const QString& vertexShader, const QString& fragmentShader,
                      const QByteArray& defines) {
  auto* program = new QShaderProgram;
  program->setVertexShaderCode(shaderSource(vertexShader, kind, defines));
  program->setFragmentShaderCode(
      shaderSource(kind == Pass::Shadow ? "shadow.frag" : fragmentShader, kind, defines));
  auto* pass = new QRenderPass;
  pass->setShaderProgram(program);
  pass->addFilterKey(keyOf(kind));

  const bool isOpaque = kind <= Pass::Sky;
  auto* depth = new QDepthTest;
  depth->setDepthFunction(kind == Pass::HiddenLines ? QDepthTest::Greater
                          : kind == Pass::TopLines  ? QDepthTest::Always
                                                    : QDepthTest::LessOrEqual);
  pass->addRenderState(depth);
  auto* cull = new QCullFace;
  cull->setMode(kind == Pass::Cut ? QCullFace::Front
                : isOpaque        ? QCullFace::Back
                                  : QCullFace::NoCulling);
  pass->addRenderState(cull);
  if (kind == Pass::Shadow && vertexShader == "level.vert") {
    // The level is pushed back from the sun, so that it does not shade itself. It then needs little
    // bias as it takes shadows, and a person's shadow starts at their feet.
    auto* offset = new QPolygonOffset;
    offset->setScaleFactor(2.5F);
    offset->setDepthSteps(2);
    pass->addRenderState(offset);
  }
  if (kind != Pass::TopLines && kind != Pass::Sky && vertexShader != "figure.vert") {
    pass->addRenderState(new QClipPlane);
  }
  if (!isOpaque) {
    addTranslucency(pass);
  }
  return pass;
}

QEffect* makeEffect(Qt3DCore::QNode* owner, const QString& vertexShader,
                    const QString& fragmentShader, std::initializer_list<Pass> passes,
                    const QByteArray& defines = {}) {
  auto* technique = new QTechnique;
  technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
  technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
  technique->graphicsApiFilter()->setMajorVersion(3);
  technique->graphicsApiFilter()->setMinorVersion(3);
  for (const Pass pass : passes) {
    technique->addRenderPass(makePass(pass, vertexShader, fragmentShader, defines));
  }
  auto* effect = new QEffect(owner);
  effect->addTechnique(technique);
  return effect;
}

}  // namespace

Effects::Effects(Qt3DCore::QNode* owner)
    : level(makeEffect(owner, "level.vert", "level.frag",
                       {Pass::Shadow, Pass::Solid, Pass::DraftSolid, Pass::Cut})),
      texturedLevel(makeEffect(owner, "level.vert", "level.frag",
                               {Pass::Shadow, Pass::Solid, Pass::DraftSolid, Pass::Cut},
                               "#define TEXTURED\n")),
      figures(makeEffect(owner, "figure.vert", "figure.frag",
                         {Pass::Shadow, Pass::Solid, Pass::DraftSolid})),
      sky(makeEffect(owner, "sky.vert", "sky.frag", {Pass::Sky})),
      contacts(makeEffect(owner, "contact.vert", "contact.frag", {Pass::Tint})),
      tint(makeEffect(owner, "tint.vert", "overlay.frag", {Pass::Tint})),
      lines(makeEffect(owner, "line.vert", "overlay.frag", {Pass::Lines})),
      markerLines(makeEffect(owner, "line.vert", "overlay.frag", {Pass::HiddenLines, Pass::Lines})),
      toolLines(makeEffect(owner, "line.vert", "overlay.frag", {Pass::TopLines})) {}

}  // namespace throng::inline editor::qt3d
