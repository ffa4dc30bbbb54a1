#pragma once

#include <QPoint>

#include "editor/preview/build_service.h"
#include "editor/preview/preview.h"
#include "editor/session/source_watcher.h"
#include "model/document/libraries.h"
#include "model/document/transaction.h"

namespace throng {

/// A wish for the designer to click an object in the viewport.
struct Pick {
  std::string role;
  std::function<void(const Id&)> take;
};

/// What the editor's parts share: the document, the selection, and what flows from the document.
/// It knows no widgets.
class Session : public QObject {
  Q_OBJECT

 public:
  Session();

  Document& document() { return document_; }
  const Level& level() const { return document_.level(); }
  BuildService& builds() { return builds_; }
  const BuildService& builds() const { return builds_; }
  Preview& preview() { return preview_; }

  /// The level's geometry as it is now, less what is hidden or still being imported.
  const std::vector<Piece>& pieces() const { return pieces_; }

  /// What the last change to a model's file did to the markers that have not been edited since.
  const Problems& importReport() const { return importReport_; }
  void dismissImportReport();

  /// In the order that they were picked.
  const Ids& selection() const { return selection_; }
  bool isSelected(const Id& id) const { return selected_.contains(id); }
  void select(Ids ids);

  /// In place of any objects.
  void selectAgent(const AgentView& agent);
  /// Pauses the preview there, and takes the camera to the place.
  void showMoment(double seconds, std::optional<Vec3> place);

  /// Runs `change` as one step to undo. It does nothing in the middle of a gesture.
  void edit(const std::string& label, const std::function<void(Transaction&)>& change);

  /// Builds the level as it is now, unless that is done or under way. `force` looks at the
  /// level's files again even so.
  void build(bool force = false);

  /// Tells the designer something in passing.
  void say(const std::string& text) { Q_EMIT said(QString::fromStdString(text)); }
  /// Asks the viewport to show these objects, or with none the whole level.
  void reveal(const Ids& ids) { Q_EMIT revealRequested(ids); }

 Q_SIGNALS:
  void selectionChanged();
  void piecesChanged();
  /// A level was opened, and its models have been read.
  void levelArrived();
  void said(const QString& text);
  void revealRequested(const throng::Ids& ids);
  void placeRequested(throng::Vec3 place);
  void importReportChanged();

  // Any part may send these.
  void pickRequested(const throng::Pick& pick);
  /// Of the last object selected, or of its folder.
  void renameRequested(bool isOfFolder);
  /// For the selection. `part` is the surface of a mesh that was clicked, if one was.
  void menuRequested(QPoint onScreen, std::optional<std::size_t> part);

 private:
  void startAfresh();
  void followChanges(const ChangeSet& changes);
  void takeImports(const Imports& imports);
  void takeBuild();
  void refreshPieces();
  void reportImport(const CompilationPtr& build);
  void rereadFiles();

  Document document_;
  Ids selection_;
  std::set<Id> selected_;
  Imports imports_;
  std::vector<Piece> pieces_;
  bool isArriving_ = false;
  LevelPtr building_;       ///< What the build service was last given.
  CompilationPtr playing_;  ///< What the preview was last given.
  CompilationPtr whole_;    ///< The last in which every model could be read.
  Problems importReport_;
  SourceWatcher watcher_;
  BuildService builds_;
  Preview preview_;
};

}  // namespace throng
