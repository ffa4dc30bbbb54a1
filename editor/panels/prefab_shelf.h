#pragma once

#include <QGridLayout>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

#include "editor/panels/prefab_thumbnail.h"
#include "editor/session/session.h"

namespace throng::inline editor {

/// Tiles with pictures, for the ready-made set-ups and the level's own prefabs. A tile is clicked,
/// or dragged into the viewport.
class PrefabShelf : public QScrollArea {
  Q_OBJECT

 public:
  using Placer = std::function<void(const QString&)>;

  /// `place` starts to place the prefab in a file.
  PrefabShelf(Session& session, const QList<QAction*>& setups, Placer place);

  /// Whether some tile's picture is out of date.
  bool isBusy() const { return pause_.isActive(); }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Tile {
    QToolButton* button;
    QString path;  ///< Empty for a ready-made one.
    /// The prefab as it was pictured, which is null for one that the level has not read.
    std::optional<std::shared_ptr<const PrefabFile>> pictured;
  };

  QToolButton* makeTile(QAction* action);
  void listPrefabs();
  void arrange();
  void takeNextPicture();

  Session& session_;
  Placer place_;
  QGridLayout* grid_ = new QGridLayout;
  std::vector<Tile> tiles_;  ///< The level's own prefabs come first.
  ThumbnailMaker thumbnails_;
  QTimer pause_;
};

}  // namespace throng::inline editor
