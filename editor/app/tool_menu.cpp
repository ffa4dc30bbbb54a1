#include "editor/app/toolbox.h"
#include "editor/tools/box_tool.h"
#include "editor/tools/brush_tool.h"
#include "editor/tools/connection_tools.h"
#include "editor/tools/flow_tool.h"
#include "editor/tools/link_tool.h"
#include "editor/tools/outline_tool.h"
#include "editor/tools/path_tools.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/queue_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/slot_tool.h"
#include "editor/tools/walk_tool.h"
#include "model/document/analysis_types.h"
#include "model/edit/objects.h"
#include "simcore/types/objects/area.h"
#include "simcore/types/objects/interaction_destination.h"
#include "simcore/types/objects/marker.h"
#include "simcore/types/objects/raise_panic.h"

namespace throng::inline editor {

Toolbox::Actions Toolbox::fillMenu(QMenu& menu) {
  Actions actions;
  const auto add = [&](const QString& name, const QIcon& picture, const char* key,
                       const Maker& make) {
    return actions.tools.emplace_back(addTool(menu, {name, picture, {QKeySequence(key)}}, make));
  };
  const auto addPlacing = [&](std::string_view type, const char* key) {
    return add(QString::fromStdString(toWords(type)), lookOf(type).icon(), key,
               [this, type] { return std::make_unique<PlaceTool>(session_, type); });
  };
  const auto addBox = [&](const char* name, const char* key, std::optional<Block::Form> form) {
    return add(
        name,
        icon(QString(name).toLower(), lookOf(form ? Block::typeName : Volume::typeName).color), key,
        [this, form] { return std::make_unique<BoxTool>(session_, form); });
  };
  const QColor connectionColor = lookOf(Destination::typeName).color;
  add("Select", icon("select"), "1",
      [this] { return std::make_unique<SelectTool>(session_, gizmo_, axes_); });
  actions.gizmos = addGizmos(menu);
  menu.addSeparator();
  addPlacing(Destination::typeName, "2");
  addPlacing(InteractionDestination::typeName, "3")->setPriority(QAction::LowPriority);
  add("Area", lookOf(Area::typeName).icon(), "Shift+A",
      [this] { return std::make_unique<OutlineTool>(session_, Area::typeName); });
  add("Close ground", icon("area", colorOf(Volume::Effect::Blocker)), "Shift+X", [this] {
    return std::make_unique<OutlineTool>(session_, Volume::typeName);
  })->setPriority(QAction::LowPriority);
  add("Area brush", icon("brush", lookOf(Area::typeName).color), "Shift+G", [this] {
    return std::make_unique<BrushTool>(session_, Area::typeName);
  })->setPriority(QAction::LowPriority);
  add("Not walkable", icon("brush", colorOf(Volume::Effect::Unwalkable)), "Shift+U", [this] {
    return std::make_unique<BrushTool>(session_, Volume::typeName);
  })->setPriority(QAction::LowPriority);
  const auto addDrawing = [&](std::string_view type, const char* key) {
    return add(QString::fromStdString(toWords(type)), lookOf(type).icon(), key,
               [this, type] { return std::make_unique<PathTool>(session_, type); });
  };
  addDrawing(Lane::typeName, "Shift+K");
  addDrawing(DrawnRoute::typeName, "Shift+O")->setPriority(QAction::LowPriority);
  add("Person", lookOf(Person::typeName).icon(), "Shift+I", [this] {
    return std::make_unique<PersonTool>(session_);
  })->setPriority(QAction::LowPriority);
  addDrawing(Vehicle::typeName, "Shift+V")->setPriority(QAction::LowPriority);
  menu.addSeparator();
  add("Chain", icon("chain", connectionColor), "C",
      [this] { return std::make_unique<ChainTool>(session_); });
  add("Connect", icon("connect", connectionColor), "L",
      [this] { return std::make_unique<ConnectTool>(session_); });
  add("Queue", lookOf(QueuePoint::typeName).icon(), "4",
      [this] { return std::make_unique<QueueTool>(session_); });
  addPlacing(Spawner::typeName, "5");
  add("Slots", icon("seat", connectionColor), "Shift+B", [this] {
    return std::make_unique<SlotTool>(session_);
  })->setPriority(QAction::LowPriority);
  add("Link", lookOf(Link::typeName).icon(), "Shift+J", [this] {
    return std::make_unique<LinkTool>(session_);
  })->setPriority(QAction::LowPriority);
  menu.addSeparator();
  // A toolbar has no room for every tool, so the rarest are in the menu alone.
  const auto keepOffToolbar = [&](QAction* action) { actions.tools.removeOne(action); };
  addBox("Block", "6", Block::Form::Box)->setPriority(QAction::LowPriority);
  addBox("Ramp", "Shift+R", Block::Form::Ramp)->setPriority(QAction::LowPriority);
  addBox("Stairs", "Shift+S", Block::Form::Stairs)->setPriority(QAction::LowPriority);
  keepOffToolbar(addBox("Cylinder", "Shift+C", Block::Form::Cylinder));
  addBox("Volume", "7", std::nullopt)->setPriority(QAction::LowPriority);
  addPlacing(Player::typeName, "8")->setPriority(QAction::LowPriority);
  keepOffToolbar(addPlacing(RaisePanic::typeName, "9"));
  keepOffToolbar(addPlacing(RaiseStimulus::typeName, "Shift+Y"));
  keepOffToolbar(addPlacing(Marker::typeName, "0"));
  menu.addSeparator();
  keepOffToolbar(add("Flow line", lookOf(FlowLine::typeName).icon(), "Shift+L",
                     [this] { return std::make_unique<FlowTool>(session_); }));
  add("Walk", icon("person", lookOf(Player::typeName).color), "Shift+W", [this] {
    return std::make_unique<WalkTool>(session_, std::bind_front(&Viewport::lookAt, &viewport_));
  })->setPriority(QAction::LowPriority);
  menu.addSeparator();
  QMenu& setupMenu = *menu.addMenu("Set-&ups");
  for (const Setup& setup : setups()) {
    const TypeLook& look = lookOf(setup.typeName);
    const QIcon picture = setup.icon != nullptr ? icon(setup.icon, look.color) : look.icon();
    actions.setups << addTool(setupMenu, {setup.name, picture}, [this, &setup] {
      return std::make_unique<SetupTool>(session_, setup);
    });
    actions.setups.back()->setToolTip(setup.summary);
  }
  takeUpSelect();
  return actions;
}

}  // namespace throng::inline editor
