#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "editor/panels/grid/value_editor.h"

namespace throng {

/// The properties that some records have in common, laid out from their field tables.
class PropertyGrid : public QWidget {
 public:
  PropertyGrid(Session& session, Ids ids);

  /// Shows the document's values again.
  void refresh();

 private:
  struct Row {
    const Field* field;
    QLabel* label;
    ValueEditor* editor;
    QToolButton* revert;
  };

  bool isShared(const Field& field) const;
  /// False while the grid outlives one of its objects.
  bool hasAllRecords() const;
  void addRow(const Field& field);
  void change(const Field& field, const Mutation& mutation);
  void revert(const Field& field);

  Session& session_;
  Ids ids_;
  QGridLayout* layout_;
  std::vector<Row> rows_;
};

}  // namespace throng
