#pragma once

#include <QScrollArea>

#include "editor/panels/grid/property_grid.h"

namespace throng {

/// The selection's properties, or the level's settings when nothing is selected.
class Inspector : public QWidget {
 public:
  explicit Inspector(Session& session);

  QSize sizeHint() const override { return {340, 600}; }

 private:
  void rebuild();
  void describeSelection(const Ids& ids);

  Session& session_;
  QLabel* icon_ = new QLabel;
  QLabel* heading_;
  QLabel* summary_;
  QScrollArea* scroller_ = new QScrollArea;
  PropertyGrid* grid_ = nullptr;
};

}  // namespace throng
