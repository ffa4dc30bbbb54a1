#include "editor/panels/library_panel.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QMouseEvent>

#include "editor/panels/object_tree.h"
#include "editor/style/type_look.h"
#include "editor/style/widgets.h"
#include "editor/viewport/viewport.h"
#include "model/document/references.h"

namespace throng::inline editor {

namespace {

/// A set-up's button. Dragging it into the viewport acts as a click on it and then a click there.
class SetupButton : public QToolButton {
  void mouseMoveEvent(QMouseEvent* event) override {
    setCursor(event->buttons() != Qt::NoButton && !rect().contains(event->pos())
                  ? Qt::DragCopyCursor
                  : Qt::ArrowCursor);
    QToolButton::mouseMoveEvent(event);
  }

  void mouseReleaseEvent(QMouseEvent* event) override {
    unsetCursor();
    QToolButton::mouseReleaseEvent(event);
    const QPoint onScreen = event->globalPosition().toPoint();
    if (auto* viewport =
            qobject_cast<Viewport*>(window()->childAt(window()->mapFromGlobal(onScreen)))) {
      defaultAction()->trigger();
      viewport->useToolAt(viewport->mapFromGlobal(onScreen));
    }
  }
};

}  // namespace

LibraryPanel::LibraryPanel(Session& session, QMenu* additions, const QList<QAction*>& setups)
    : session_(session), usersTitle_(makeLabel({}, "title")) {
  QLineEdit* search = makeSearchBox("Search");
  auto* tree = new ObjectTree(session, ObjectTree::Contents::Shareable);
  tree_ = tree;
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

  constexpr int setupsInARow = 4;
  auto* tiles = new QGridLayout(setups_);
  tiles->setContentsMargins(4, 2, 4, 4);
  tiles->setSpacing(0);
  for (QAction* setup : setups) {
    auto* button = new SetupButton;
    button->setDefaultAction(setup);
    button->setProperty("role", "tile");
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFocusPolicy(Qt::NoFocus);
    tiles->addWidget(button, tiles->count() / setupsInARow, tiles->count() % setupsInARow);
  }
  auto* searchRow = new QHBoxLayout;
  searchRow->setContentsMargins(8, 0, 8, 4);
  searchRow->setSpacing(4);
  searchRow->addWidget(search);
  searchRow->addWidget(add);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(setups_);
  layout->addLayout(searchRow);
  layout->addWidget(tree, 1);
  layout->addWidget(usersTitle_);
  layout->addWidget(users_);
  setMinimumWidth(240);

  connect(search, &QLineEdit::textChanged, tree, &ObjectTree::filter);
  connect(&session, &Session::selectionChanged, this, &LibraryPanel::showUsers,
          Qt::QueuedConnection);
  connect(&session.document(), &Document::settled, this, &LibraryPanel::showUsers);
  connect(users_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
    const Ids user = {item->data(0, Qt::UserRole).toString().toStdString()};
    session_.select(user);
    session_.reveal(user);
  });
}

void LibraryPanel::showUsers() {
  constexpr int mostRowsHigh = 3;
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
  usersTitle_->setText(users.empty() ? unused : QString("Used by %1").arg(users.size()));
  usersTitle_->setVisible(hasOne);
  QTimer::singleShot(0, tree_, [tree = tree_] { tree->scrollTo(tree->currentIndex()); });
  users_->setVisible(!users.empty());
  users_->setFixedHeight(std::min(users_->topLevelItemCount(), mostRowsHigh) *
                             std::max(users_->sizeHintForRow(0), 0) +
                         4);
}

}  // namespace throng::inline editor
