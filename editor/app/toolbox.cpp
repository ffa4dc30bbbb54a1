#include "editor/app/toolbox.h"

#include "editor/tools/connection_tools.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/select_tool.h"

namespace throng::inline editor {

Toolbox::Toolbox(Session& session, Viewport& viewport) : session_(session), viewport_(viewport) {
  connect(&session.document(), &Document::replaced, this, &Toolbox::takeUpSelect);
  connect(&session, &Session::pickRequested, this, &Toolbox::startPick);
  connect(&session, &Session::spotRequested, this, &Toolbox::startSpotPick);
  // A pick applies to the property as it was when the pick began, so any change ends it.
  connect(&session, &Session::selectionChanged, this, &Toolbox::endPick);
  connect(&session.document(), &Document::changed, this, &Toolbox::endPick);
  connect(&viewport, &Viewport::dropped, this, &Toolbox::takeUpSelect);
  connect(&viewport, &Viewport::toolUsed, this, &Toolbox::showHint);
}

Toolbox::~Toolbox() {
  viewport_.setTool(nullptr);
}

void Toolbox::escape() {
  if (tool_->cancel()) {
    viewport_.update();
    showHint();
  } else if (isPicking_ || !tools_.actions().front()->isChecked()) {
    takeUpSelect();
  } else if (session_.selection().empty()) {
    session_.select({});
    session_.document().setOpenCopy({});
  } else {
    session_.select({});
  }
}

void Toolbox::cancelGesture() {
  tool_->cancel();
}

QAction* Toolbox::addTool(QMenu& menu, const ActionSpec& spec, const Maker& make) {
  QAction* action = addCommand(menu, spec, [this, make] { activate(make()); });
  action->setCheckable(true);
  return tools_.addAction(action);
}

QList<QAction*> Toolbox::addGizmos(QMenu& menu) {
  for (const auto& [gizmo, name, key] : {std::tuple{Gizmo::Move, "Move", "W"},
                                         {Gizmo::Rotate, "Rotate", "E"},
                                         {Gizmo::Scale, "Scale", "R"}}) {
    QAction* action = addCommand(menu, {name, icon(QString(name).toLower()), {QKeySequence(key)}},
                                 [this, chosen = gizmo] {
                                   gizmo_ = chosen;
                                   takeUpSelect();
                                 });
    gizmos_.addAction(action)->setCheckable(true);
    action->setChecked(gizmo == gizmo_);
  }
  QAction* local = addToggle(menu, {"Use the object's own axes", icon("axes"), keys("Shift+E")},
                             false, [this](bool isOn) {
                               axes_ = isOn ? GizmoAxes::Local : GizmoAxes::World;
                               takeUpSelect();
                             });
  return gizmos_.actions() << local;
}

void Toolbox::activate(std::unique_ptr<Tool> tool) {
  isPicking_ = false;
  if (tool_) {
    tool_->cancel();
  }
  viewport_.setTool(tool.get());
  viewport_.setCursor(dynamic_cast<SelectTool*>(tool.get()) != nullptr ? Qt::ArrowCursor
                                                                       : Qt::CrossCursor);
  previous_ = std::exchange(tool_, std::move(tool));
  showHint();
}

void Toolbox::startPick(const Pick& pick) {
  activate(std::make_unique<PickTool>(session_, pick, [this] { endPick(); }));
  isPicking_ = true;
}

void Toolbox::startSpotPick(SpotRequest request) {
  request.take = [this, take = request.take](Vec3 spot) {
    endPick();
    take(spot);
  };
  activate(std::make_unique<SpotTool>(session_, std::move(request)));
  isPicking_ = true;
}

void Toolbox::endPick() {
  if (isPicking_) {
    takeUpSelect();
  }
}

void Toolbox::showHint() {
  if (const QString hint = tool_->hint(); std::exchange(hint_, hint) != hint) {
    Q_EMIT hintChanged(hint);
  }
}

}  // namespace throng::inline editor
