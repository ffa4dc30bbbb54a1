#include "editor/panels/prefab_shelf.h"

#include <QFileInfo>
#include <QMouseEvent>
#include <QPainter>

#include "editor/style/type_look.h"
#include "editor/style/widgets.h"
#include "editor/viewport/viewport.h"
#include "model/document/editor_types.h"
#include "model/document/prefab_expansion.h"
#include "model/edit/prefab_placing.h"

namespace throng::inline editor {
namespace {

/// A tile's button. Dragging it into the viewport acts as a click on it and then a click there.
class TileButton : public QToolButton {
 public:
  void setPicture(const QImage& picture) {
    picture_ = picture;
    update();
  }

  QSize sizeHint() const override { return ThumbnailMaker::size + QSize(4, 21); }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() || isDown() ? theme::accent.darker(200)
                     : underMouse()          ? theme::raised
                                             : theme::panel);
    painter.drawRoundedRect(rect(), 5, 5);
    const QRect frame({(width() - ThumbnailMaker::size.width()) / 2, 3}, ThumbnailMaker::size);
    painter.fillRect(frame, theme::raised);
    painter.drawImage(frame, picture_);
    const QRect corner(frame.topLeft() + QPoint(2, 2), QSize(13, 13));
    icon().paint(&painter, picture_.isNull() ? frame.adjusted(13, 13, -13, -13) : corner);
    painter.setPen(isChecked() || underMouse() ? theme::text : theme::muted);
    painter.drawText(
        QRect(0, frame.bottom() + 2, width(), 15), Qt::AlignCenter,
        fontMetrics().elidedText(defaultAction()->iconText(), Qt::ElideRight, width()));
  }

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

  QImage picture_;
};

const Setup* setupNamed(const QString& name) {
  const auto found =
      std::ranges::find_if(setups(), [&](const Setup& setup) { return name == setup.name; });
  return found != setups().end() ? &*found : nullptr;
}

/// Returns a level that has nothing but one copy of a prefab, at its origin.
Level copyAlone(const Level& level, const QString& path) {
  Level alone{.folder = level.folder};
  alone.settings = level.settings;
  alone.put("copy",
            std::make_shared<Record>(Prefab::typeName, Value::Map{{"file", path.toStdString()}}));
  expandPrefabs(alone);
  return alone;
}

}  // namespace

PrefabShelf::PrefabShelf(Session& session, const QList<QAction*>& setups, Placer place)
    : session_(session), place_(std::move(place)) {
  setObjectName("shelf");
  setWidgetResizable(true);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setWidget(new QWidget);
  auto* column = new QVBoxLayout(widget());
  column->setContentsMargins(2, 4, 0, 4);
  column->addLayout(grid_);
  column->addStretch();
  grid_->setSpacing(0);
  for (QAction* setup : setups) {
    tiles_.push_back({makeTile(setup)});
  }
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &PrefabShelf::takeNextPicture);
  connect(&session.builds(), &BuildService::built, this, &PrefabShelf::listPrefabs);
}

void PrefabShelf::resizeEvent(QResizeEvent* event) {
  QScrollArea::resizeEvent(event);
  arrange();
}

QToolButton* PrefabShelf::makeTile(QAction* action) {
  auto* button = new TileButton;
  button->setDefaultAction(action);
  button->setProperty("role", "tile");
  button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  button->setFocusPolicy(Qt::NoFocus);
  return button;
}

void PrefabShelf::listPrefabs() {
  std::set<QString> paths = prefabsAtHand(session_.level());
  for (const Setup& setup : setups()) {
    paths.erase(pathOfSetup(session_.level(), setup));
  }
  const std::size_t removed = std::erase_if(tiles_, [&](const Tile& tile) {
    const bool isGone = !tile.path.isEmpty() && paths.erase(tile.path) == 0;
    if (isGone) {
      tile.button->hide();
      tile.button->deleteLater();
    }
    return isGone;
  });
  for (const QString& path : paths | std::views::reverse) {
    auto* action = new QAction(lookOf(Prefab::typeName).icon(), {});
    action->setIconText(QFileInfo(path).completeBaseName());
    action->setToolTip(richTooltip(action->iconText().toStdString(), path.toStdString()));
    connect(action, &QAction::triggered, this, [this, path] { place_(path); });
    action->setParent(tiles_.insert(tiles_.begin(), {makeTile(action), path})->button);
  }
  if (removed > 0 || !paths.empty()) {
    arrange();
  }
  pause_.start(std::chrono::milliseconds(400));
}

void PrefabShelf::arrange() {
  const int columns = std::max((width() - 12) / (ThumbnailMaker::size.width() + 4), 1);
  for (int index = 0; index < std::ssize(tiles_); ++index) {
    grid_->removeWidget(tiles_[index].button);
    grid_->addWidget(tiles_[index].button, index / columns, index % columns);
  }
}

void PrefabShelf::takeNextPicture() {
  const Level& level = session_.level();
  const PrefabFiles& files = prefabFilesOf(level);
  for (Tile& tile : tiles_) {
    const Setup* setup =
        tile.path.isEmpty() ? setupNamed(tile.button->defaultAction()->iconText()) : nullptr;
    const QString path = setup != nullptr ? pathOfSetup(level, *setup) : tile.path;
    const std::shared_ptr<const PrefabFile> file = files.contains(path) ? files.at(path) : nullptr;
    if (path.isEmpty() || std::exchange(tile.pictured, file) == std::optional(file)) {
      continue;
    }
    const Level objects = setup != nullptr && !file && !QFileInfo::exists(path)
                              ? *prefabOfSetup({}, *setup)->content
                              : copyAlone(level, path);
    static_cast<TileButton*>(tile.button)
        ->setPicture(thumbnails_.pictureOf(objects, session_.builds().latest()->imports));
    pause_.start(0);
    return;
  }
  thumbnails_.rest();
}

}  // namespace throng::inline editor
