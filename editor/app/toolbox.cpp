#include "editor/app/toolbox.h"

#include "editor/app/actions.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/select_tool.h"
#include "model/edit/objects.h"

namespace throng {

Toolbox::Toolbox(Session& session, Viewport& viewport) : session_(session), viewport_(viewport) {
  connect(&session.document(), &Document::replaced, this,
          [this] { group_.actions().front()->trigger(); });
}

Toolbox::~Toolbox() {
  viewport_.setTool(nullptr);
}

QList<QAction*> Toolbox::fillMenu(QMenu& menu) {
  const auto add = [&](const std::string& name, const QIcon& picture,
                       const std::function<void()>& run) {
    const QKeySequence digit(QString::number((group_.actions().size() + 1) % 10));
    QAction* action = addCommand(menu, {QString::fromStdString(name), picture, {digit}}, run);
    action->setCheckable(true);
    action->setIconText(action->text().remove(" destination").replace("Raise panic", "Panic"));
    group_.addAction(action);
  };
  add("Select", icon("select"),
      [this] { takeUp(std::make_unique<SelectTool>(session_), Qt::ArrowCursor); });
  for (const std::string_view type :
       {Destination::typeName, InteractionDestination::typeName, QueuePoint::typeName,
        Spawner::typeName, Block::typeName, Volume::typeName, Player::typeName,
        RaisePanic::typeName, Marker::typeName}) {
    add(toWords(type), lookOf(type).icon(),
        [this, type] { takeUp(std::make_unique<PlaceTool>(session_, type), Qt::CrossCursor); });
  }
  group_.actions().front()->trigger();
  return group_.actions();
}

void Toolbox::escape() {
  QAction* select = group_.actions().front();
  if (tool_->cancel()) {
    viewport_.update();
  } else if (!select->isChecked()) {
    select->trigger();
  } else {
    session_.select({});
  }
}

void Toolbox::cancelGesture() {
  tool_->cancel();
}

void Toolbox::takeUp(std::unique_ptr<Tool> tool, Qt::CursorShape cursor) {
  viewport_.setTool(tool.get());
  viewport_.setCursor(cursor);
  tool_ = std::move(tool);
  Q_EMIT hintChanged(tool_->hint());
}

}  // namespace throng
