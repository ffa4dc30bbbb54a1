#pragma once

#include <QLineEdit>
#include <QStackedLayout>

#include "editor/panels/grid/property_grid.h"

namespace throng::inline editor {

/// The selection's properties, or the level's settings when nothing is selected.
class Inspector : public QWidget {
 public:
  /// `followActions` are the camera follow actions, which are offered for a selected agent.
  Inspector(Session& session, const QList<QAction*>& followActions,
            const QList<QAction*>& prefabActions);

  QSize sizeHint() const override { return {340, 600}; }

 private:
  void showSelection();
  void showSubject();
  void showAccount();
  /// Returns the grid for these objects and its page index, and creates the grid if needed.
  std::pair<PropertyGrid*, int> gridFor(const Ids& ids);
  /// Creates the grid for one of the level's types that lacks one, then schedules itself again.
  void prepareGrids();
  void describeSelection(const Ids& ids);

  Session& session_;
  QLabel* icon_ = new QLabel;
  QLabel* heading_;
  QLabel* summary_;
  QLabel* account_;
  QLineEdit* search_;
  std::uint32_t subject_ = 0;
  QStackedLayout* pages_ = new QStackedLayout;
  /// The grid and its page index, for each set of fields.
  std::map<PropertyGrid::Fields, std::pair<PropertyGrid*, int>> grids_;
  PropertyGrid* grid_ = nullptr;
};

}  // namespace throng::inline editor
