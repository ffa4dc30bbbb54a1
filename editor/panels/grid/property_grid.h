#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "editor/panels/grid/value_editor.h"

namespace throng {

/// Properties, laid out from their field tables. It is costly to make, and cheap to point at other
/// records.
class PropertyGrid : public QWidget {
 public:
  using Fields = std::vector<const Field*>;

  /// Those that some records have in common.
  static Fields fieldsOf(const Level& level, const Ids& ids);

  PropertyGrid(Session& session, const Fields& fields);

  /// They must have its fields.
  void showRecords(Ids ids);
  /// Shows the document's values again.
  void refresh();
  /// Shows only the properties whose name, group or tooltip holds the text.
  void filter(const QString& text);

 private:
  enum class Origin { Default, Inherited, Own };
  struct Row {
    const Field* field;
    QLabel* group;
    QLabel* label;
    ValueEditor* editor;
    QToolButton* revert;
    QToolButton* inherited;
    Origin origin = Origin::Default;
    bool isShown = true;
  };

  /// False while the grid outlives one of its objects.
  bool hasAllRecords() const;
  void addRow(const Field& field, QLabel* group);
  void showOrigin(Row& row);
  void change(const Field& field, const Mutation& mutation);
  /// False when the result does not suit the field.
  bool mutate(Transaction& edit, const Field& field, const Mutation& mutation);
  void scrub(const Field& field, Scrub stage);
  void revert(const Field& field);

  Session& session_;
  Ids ids_;
  QGridLayout* layout_;
  std::vector<Row> rows_;
  std::optional<Transaction> scrub_;
};

}  // namespace throng
