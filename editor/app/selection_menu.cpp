#include "editor/app/empty_nodes_dialog.h"
#include "editor/app/menus.h"
#include "editor/style/icons.h"
#include "model/document/editor_types.h"
#include "model/edit/node_anchors.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

void addPartRoles(QMenu& menu, Session& session, const GeometryInstance& instance,
                  std::size_t part) {
  const std::string& name = instance.shape->surfaces[part].names.front();
  menu.addAction(icon("mesh"), "The part " + QString::fromStdString(name).replace("&", "&&"))
      ->setEnabled(false);
  for (const PartRole role :
       {PartRole::Walkable, PartRole::Obstacle, PartRole::SeeThrough, PartRole::Ignore}) {
    const std::string roleName = partRoleNames()[static_cast<std::size_t>(role)];
    QAction* action = menu.addAction(QString::fromStdString(toWords(roleName)), &menu,
                                     [&session, name, role, mesh = instance.id] {
                                       session.edit("Change part", [&](Transaction& edit) {
                                         setPartRole(edit, mesh, name, role);
                                       });
                                     });
    action->setCheckable(true);
    action->setChecked(instance.assignedRoleOf(part) == role);
  }
  menu.addSeparator();
}

void addEmptyNodes(QMenu& menu, QWidget* window, Session& session, const Id& mesh) {
  const auto instance = std::ranges::find(session.geometryInstances(), mesh, &GeometryInstance::id);
  if (instance == session.geometryInstances().end() || instance->block ||
      freeNodesOf(session.level(), mesh, *instance->shape).empty()) {
    return;
  }
  menu.addAction(icon("marker"), "Make objects from empty nodes…", window,
                 [window, &session, mesh, shape = instance->shape] {
                   askAboutEmptyNodes(window, session, mesh, *shape);
                 });
  menu.addSeparator();
}

}  // namespace

void showSelectionMenu(QWidget* window, Session& session, const Actions& actions, QPoint onScreen,
                       std::optional<std::size_t> part) {
  const Ids& selection = session.selection();
  auto* menu = new QMenu(window);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  if (part) {
    addPartRoles(
        *menu, session,
        *std::ranges::find(session.geometryInstances(), selection.front(), &GeometryInstance::id),
        *part);
  }
  if (selection.size() == 1) {
    addEmptyNodes(*menu, window, session, selection.front());
  }
  const bool canConnect = std::ranges::any_of(selection, [&](const Id& id) {
    const Record& record = *session.level().object(id);
    return record.hasRole(role::destination) || record.hasRole(role::queuePoint) ||
           record.hasRole(role::node) || record.hasRole(role::prefab);
  });
  for (QAction* action : actions) {
    const bool isConnecting = action->objectName().contains("connect", Qt::CaseInsensitive);
    if (!action->isEnabled()) {
      continue;
    }
    if (isConnecting ? canConnect : !selection.empty() || action->objectName() == "Paste") {
      menu->addAction(action);
    }
  }
  menu->popup(onScreen);
}

}  // namespace throng::inline editor
