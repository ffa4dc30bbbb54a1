#pragma once

#include <QObject>
#include <optional>

#include "model/document/level.h"

namespace throng {

/// One record's part in an edit. `before` is null for an addition, and `after` for a removal.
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
  /// The level as it is now, which later edits leave alone.
  LevelPtr snapshot() const { return level_; }

  /// Starts again with another level and no history.
  void replace(Level level, bool isSaved = true);

  bool isEditing() const { return isEditing_; }
  bool canUndo() const { return !isEditing_ && done_ > 0; }
  bool canRedo() const { return !isEditing_ && done_ < history_.size(); }
  std::string undoLabel() const { return canUndo() ? history_[done_ - 1].label : ""; }
  std::string redoLabel() const { return canRedo() ? history_[done_].label : ""; }
  void undo();
  void redo();

  /// Of every step, done or undone.
  std::size_t stepCount() const { return history_.size(); }
  const std::string& labelOf(std::size_t step) const { return history_[step].label; }
  const ChangeSet& changesOf(std::size_t step) const { return history_[step].changes; }
  std::size_t stepsDone() const { return done_; }
  /// Undoes or redoes until this many are done.
  void goTo(std::size_t steps);

  bool isModified() const { return savedAt_ != done_; }
  void markSaved();

 Q_SIGNALS:
  /// Also sent for each step of a gesture that is not over.
  void changed(const throng::ChangeSet& changes);
  /// An edit is over, was undone or was redone, or the level was replaced.
  void settled();
  /// Whoever holds a transaction must drop it now.
  void aboutToReplace();
  void replaced();
  void saved();

 private:
  friend class Transaction;

  struct Step {
    std::string label;
    ChangeSet changes;
  };

  void apply(const ChangeSet& changes);
  void endEdit(Step step);

  LevelPtr level_ = std::make_shared<Level>();
  std::vector<Step> history_;
  std::size_t done_ = 0;
  std::optional<std::size_t> savedAt_ = 0;  ///< Empty once the saved state has left the history.
  bool isEditing_ = false;
};

}  // namespace throng
