#pragma once

#include <QObject>
#include <optional>

#include "model/document/level.h"

namespace throng::inline model {

/// The change to one record. `before` is null for an addition, and `after` for a removal.
struct Change {
  Id id;
  RecordPtr before;
  RecordPtr after;
};
using ChangeSet = std::vector<Change>;

/// The level being edited, and its history. Only a `Transaction` changes it.
class Document : public QObject {
  Q_OBJECT

 public:
  const Level& level() const { return *level_; }
  /// Returns the current level, which later edits do not modify.
  LevelPtr snapshot() const { return level_; }

  /// Replaces the level, and clears the history.
  void replace(Level level, bool isSaved = true);

  /// Replaces the file's unrecognised top-level keys. That is no step to undo.
  void setUnknownKeys(Value::Map keys);

  /// Returns the copy through which a prefab is being edited, or an empty id.
  const Id& openCopy() const { return openCopy_; }
  void setOpenCopy(const Id& copy);

  bool isEditing() const { return isEditing_; }
  bool canUndo() const { return !isEditing_ && done_ > 0; }
  bool canRedo() const { return !isEditing_ && done_ < history_.size(); }
  std::string undoLabel() const { return canUndo() ? history_[done_ - 1].label : ""; }
  std::string redoLabel() const { return canRedo() ? history_[done_].label : ""; }
  void undo();
  void redo();

  /// Returns the number of steps in the history, done or undone.
  std::size_t stepCount() const { return history_.size(); }
  const std::string& labelOf(std::size_t step) const { return history_[step].label; }
  const ChangeSet& changesOf(std::size_t step) const { return history_[step].changes; }
  std::size_t stepsDone() const { return done_; }
  /// Undoes or redoes until this many steps are done.
  void goTo(std::size_t steps);

  bool isModified() const { return savedAt_ != done_; }
  void markSaved();

 Q_SIGNALS:
  /// Emitted for every change, including each update of a gesture that is still in progress.
  void changed(const throng::ChangeSet& changes);
  /// Emitted when an edit ends, is undone or is redone, or the level is replaced.
  void settled();
  /// Emitted before the level is replaced. Any open transaction must be dropped now.
  void aboutToReplace();
  void replaced();
  void saved();
  void openCopyChanged();

 private:
  friend class Transaction;

  struct Step {
    std::string label;
    ChangeSet changes;
  };

  void apply(const ChangeSet& changes);
  void endEdit(Step step);

  LevelPtr level_ = std::make_shared<Level>();
  Id openCopy_;
  std::vector<Step> history_;
  std::size_t done_ = 0;
  std::optional<std::size_t> savedAt_ = 0;  ///< Empty once the saved state has left the history.
  bool isEditing_ = false;
};

}  // namespace throng::inline model
