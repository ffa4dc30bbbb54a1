#include "editor/app/menus.h"
#include "editor/style/icons.h"
#include "model/edit/objects.h"

namespace throng {
namespace {

void addPartRoles(QMenu& menu, Session& session, const Piece& piece, std::size_t part) {
  const std::string& name = piece.shape->surfaces[part].names.front();
  menu.addAction(icon("mesh"), "The part " + QString::fromStdString(name).replace("&", "&&"))
      ->setEnabled(false);
  for (const PartRole role :
       {PartRole::Walkable, PartRole::Obstacle, PartRole::SeeThrough, PartRole::Ignore}) {
    const std::string roleName = partRoleNames()[static_cast<std::size_t>(role)];
    QAction* action = menu.addAction(
        QString::fromStdString(toWords(roleName)), &menu, [&session, name, role, mesh = piece.id] {
          session.edit("Change part",
                       [&](Transaction& edit) { setPartRole(edit, mesh, name, role); });
        });
    action->setCheckable(true);
    action->setChecked(piece.roleOf(part) == role);
  }
  menu.addSeparator();
}

}  // namespace

void showSelectionMenu(QWidget* window, Session& session, const Actions& actions, QPoint onScreen,
                       std::optional<std::size_t> part) {
  const Ids& selection = session.selection();
  auto* menu = new QMenu(window);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  if (part) {
    addPartRoles(*menu, session,
                 *std::ranges::find(session.pieces(), selection.front(), &Piece::id), *part);
  }
  const bool canLink = std::ranges::any_of(selection, [&](const Id& id) {
    const Record& record = *session.level().object(id);
    return record.hasRole(role::destination) || record.hasRole(role::queuePoint) ||
           record.hasRole(role::node);
  });
  for (QAction* action : actions) {
    const bool isLinking = action->objectName().contains("link", Qt::CaseInsensitive);
    if (isLinking ? canLink : !selection.empty() || action->objectName() == "Paste") {
      menu->addAction(action);
    }
  }
  menu->popup(onScreen);
}

}  // namespace throng
