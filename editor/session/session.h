#pragma once

#include <QPoint>

#include "editor/preview/build_service.h"
#include "editor/preview/preview.h"
#include "editor/session/source_watcher.h"
#include "model/document/libraries.h"
#include "model/document/transaction.h"

namespace throng::inline editor {

/// A request for the designer to click an object in the viewport.
struct Pick {
  std::string role;
  std::function<void(const Id&)> take;
};

/// A request for one click on the floor.
struct SpotRequest {
  QString hint;
  std::function<void(Vec3)> take;
  /// If set, gives the points at which a click on a spot would put things.
  std::function<std::vector<Vec3>(Vec3)> preview = {};
};

/// The state that the editor's parts share: the document, the selection, and what is derived from
/// the document. It does not depend on any widget.
class Session : public QObject {
  Q_OBJECT

 public:
  Session();

  Document& document() { return document_; }
  const Level& level() const { return document_.level(); }
  BuildService& builds() { return builds_; }
  const BuildService& builds() const { return builds_; }
  Preview& preview() { return preview_; }

  /// Returns the level's geometry instances, except those that are hidden or still importing.
  const std::vector<GeometryInstance>& geometryInstances() const { return geometryInstances_; }

  /// Returns how the last change to a model file affected markers that have not been edited since.
  const Problems& importReport() const { return importReport_; }
  void dismissImportReport();

  /// Returns the selected objects, in the order that they were picked.
  const Ids& selection() const { return selection_; }
  /// Whether an object is selected, or is a member of a copy that is.
  bool isSelected(const Id& id) const { return selected_.contains(id); }
  void select(Ids ids);

  /// Returns the outermost copy that holds an object, unless that copy is open or has a selected
  /// member. With `goesIn`, a copy that is all that is selected gives way to its member too.
  Id selectableFor(const Id& id, bool goesIn = false) const;

  /// Selects an agent, and deselects all objects.
  void selectAgent(const AgentView& agent);
  /// Goes to a finding's moment and place, and selects its people, or else its object.
  void showFinding(const Finding& finding);
  /// Pauses the preview at `seconds`, and moves the camera to `place` if it is given.
  void showMoment(double seconds, std::optional<Vec3> place);

  /// Runs `change` as one undo step. Does nothing in the middle of a gesture.
  void edit(const std::string& label, const std::function<void(Transaction&)>& change);

  /// Builds the current level, unless that is done or under way. `force` builds regardless, to pick
  /// up changes to the level's files.
  void build(bool force = false);

  /// Shows a brief notice to the designer.
  void say(const std::string& text) { Q_EMIT said(QString::fromStdString(text)); }
  /// Asks the viewport to frame these objects, or the whole level if `ids` is empty.
  void reveal(const Ids& ids) { Q_EMIT revealRequested(ids); }

 Q_SIGNALS:
  void selectionChanged();
  void geometryChanged();
  /// Emitted when a level has been opened and its models have been imported.
  void levelArrived();
  void said(const QString& text);
  /// Asks the viewport to show as many of these places as it can, from above.
  void overviewRequested(const std::vector<throng::Vec3>& places);
  void revealRequested(const throng::Ids& ids);
  void placeRequested(throng::Vec3 place);
  void importReportChanged();

  // Any part of the editor may emit these.
  void pickRequested(const throng::Pick& pick);
  void spotRequested(const throng::SpotRequest& request);
  /// Asks to rename the last object selected, or its folder.
  void renameRequested(bool isOfFolder);
  /// Asks for the selection's context menu. `part` is the mesh surface that was clicked, if any.
  void menuRequested(QPoint onScreen, std::optional<std::size_t> part);

 private:
  void startAfresh();
  void followChanges(const ChangeSet& changes);
  void takeImports(const Imports& imports);
  void followMovedNodes();
  void takeBuild();
  /// Replaces the geometry that has changed in place, unless some has come or gone.
  void followGeometry(const ChangeSet& changes);
  void refreshGeometry();
  void reportImport(const CompilationPtr& build);
  void rereadFiles();

  Document document_;
  Ids selection_;
  std::set<Id> selected_;
  Imports imports_;
  std::vector<GeometryInstance> geometryInstances_;
  bool isArriving_ = false;
  LevelPtr building_;       ///< The level last given to the build service.
  CompilationPtr playing_;  ///< The build last given to the preview.
  CompilationPtr whole_;    ///< The last build in which every model was imported.
  Problems importReport_;
  SourceWatcher watcher_;
  BuildService builds_;
  Preview preview_;
};

}  // namespace throng::inline editor
