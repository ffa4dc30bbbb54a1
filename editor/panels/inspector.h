#pragma once

#include <QLineEdit>
#include <QStackedLayout>

#include "editor/panels/grid/property_grid.h"

namespace throng {

/// The selection's properties, or the level's settings when nothing is selected.
class Inspector : public QWidget {
 public:
  /// `chases` are offered for a selected person.
  Inspector(Session& session, const QList<QAction*>& chases);

  QSize sizeHint() const override { return {340, 600}; }

 private:
  void showSelection();
  void showSubject();
  void showAccount();
  /// Gives its page too.
  std::pair<PropertyGrid*, int> gridFor(const Ids& ids);
  /// Makes a grid for one type of the level's that has none, and comes back for the next.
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
  /// Each with its page.
  std::map<PropertyGrid::Fields, std::pair<PropertyGrid*, int>> grids_;
  PropertyGrid* grid_ = nullptr;
};

}  // namespace throng
