#include "editor/panels/library_panel.h"

#include <QBoxLayout>
#include <QTabBar>

#include "editor/panels/object_tree.h"
#include "editor/style/type_look.h"
#include "editor/style/widgets.h"
#include "model/document/references.h"

namespace throng::inline editor {

LibraryPanel::LibraryPanel(Session& session, QMenu* additions, const QList<QAction*>& setups,
                           const PrefabShelf::Placer& place)
    : session_(session), usersTitle_(makeLabel({}, "title")) {
  QLineEdit* search = makeSearchBox("Search");
  auto* tree = new ObjectTree(session, ObjectTree::Contents::Shareable);
  auto* add = new QToolButton;
  add->setIcon(icon("add"));
  add->setToolTip("Add to the library");
  add->setMenu(additions);
  add->setPopupMode(QToolButton::InstantPopup);
  add->setFocusPolicy(Qt::NoFocus);
  users_->setObjectName("users");
  users_->setHeaderHidden(true);
  users_->setRootIsDecorated(false);
  users_->setUniformRowHeights(true);

  auto* searchRow = new QHBoxLayout;
  searchRow->setContentsMargins(8, 6, 8, 4);
  searchRow->setSpacing(4);
  searchRow->addWidget(search);
  searchRow->addWidget(add);
  auto* assets = new QWidget;
  auto* layout = new QVBoxLayout(assets);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addLayout(searchRow);
  layout->addWidget(tree, 1);
  layout->addWidget(usersTitle_);
  layout->addWidget(users_);
  // The list of users keeps its room, so that a click in the tree never moves the tree.
  users_->setFixedHeight(50);
  setDocumentMode(true);
  tabBar()->setDrawBase(false);
  tabBar()->setFocusPolicy(Qt::NoFocus);
  addTab(new PrefabShelf(session, setups, place), "Prefabs");
  addTab(assets, "People and behaviours");
  setMinimumWidth(244);

  connect(search, &QLineEdit::textChanged, tree, &ObjectTree::filter);
  connect(&session, &Session::selectionChanged, this, &LibraryPanel::showUsers,
          Qt::QueuedConnection);
  connect(&session, &Session::selectionChanged, this, [this, assets] {
    const Ids& selection = session_.selection();
    if (!underMouse() && selection.size() == 1 &&
        session_.level().object(selection.front())->isShareable()) {
      setCurrentWidget(assets);
    }
  });
  connect(&session.document(), &Document::settled, this, &LibraryPanel::showUsers);
  connect(users_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
    const Ids user = {item->data(0, Qt::UserRole).toString().toStdString()};
    session_.select(user);
    session_.reveal(user);
  });
}

void LibraryPanel::showUsers() {
  const Level& level = session_.level();
  const Ids& selection = session_.selection();
  const bool hasOne = selection.size() == 1 && level.object(selection.front())->isShareable();
  const Ids users = hasOne ? usersOf(level, selection.front()) : Ids();
  users_->clear();
  for (const Id& id : users) {
    auto* item = new QTreeWidgetItem(users_, {QString::fromStdString(level.nameOf(id))});
    item->setIcon(0, lookOf(level.object(id)->typeName).icon());
    item->setData(0, Qt::UserRole, QString::fromStdString(id));
  }
  const bool isStimulus = hasOne && level.object(selection.front())->hasRole(role::stimulus);
  const char* unused = isStimulus ? "Raised by the game, or from Events" : "Not used in this level";
  usersTitle_->setText(!hasOne         ? ""
                       : users.empty() ? unused
                                       : QString("Used by %1").arg(users.size()));
}

}  // namespace throng::inline editor
