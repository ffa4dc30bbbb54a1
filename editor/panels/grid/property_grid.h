#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "editor/panels/grid/value_editor.h"

namespace throng::inline editor {

/// A grid of property editors, laid out from field tables. It is costly to create, but cheap to
/// switch to other records.
class PropertyGrid : public QWidget {
 public:
  using Fields = std::vector<const Field*>;

  /// Returns the fields that all the records have in common.
  static Fields fieldsOf(const Level& level, const Ids& ids);

  PropertyGrid(Session& session, const Fields& fields);

  /// Shows these records, which must have the grid's fields.
  void showRecords(Ids ids);
  /// Shows the document's values again.
  void refresh();
  /// Shows only the properties whose name, group or tooltip contains the text.
  void filter(const QString& text);

 private:
  enum class Origin { Default, Inherited, Own };
  struct Group {
    QLabel* heading = nullptr;    ///< Null for the fields before the first group.
    QToolButton* more = nullptr;  ///< Checked while the group's rare properties are unfolded.
  };
  struct Row {
    const Field* field;
    std::size_t group;
    QLabel* label;
    ValueEditor* editor;
    QToolButton* revert;
    QToolButton* inherited;
    Origin origin = Origin::Default;
    bool isShown = true;
    /// It has had a value since these records were shown. It then stays in sight, even once reset.
    bool wasSet = false;
  };

  /// Whether the grid has records to show and all of them still exist.
  bool hasAllRecords() const;
  void addGroup(const std::string& name);
  void addRow(const Field& field);
  /// Shows the rows that pass the filter, and are not folded away.
  void showRows();
  void showOrigin(Row& row);
  void change(const Field& field, const Mutation& mutation);
  /// Returns false if the new value is invalid for the field.
  bool mutate(Transaction& edit, const Field& field, const Mutation& mutation);
  void scrub(const Field& field, Scrub stage);
  void revert(const Field& field);

  Session& session_;
  Ids ids_;
  QGridLayout* layout_;
  std::vector<Group> groups_{1};
  std::vector<Row> rows_;
  QString filter_;
  std::optional<Transaction> scrub_;
};

}  // namespace throng::inline editor
