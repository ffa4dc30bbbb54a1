#include "model/document/document.h"

namespace throng::inline model {

void Document::replace(Level level, bool isSaved) {
  Q_EMIT aboutToReplace();
  assert(!isEditing_);
  level_ = std::make_shared<Level>(std::move(level));
  setOpenCopy({});
  history_.clear();
  done_ = 0;
  savedAt_ = isSaved ? std::optional(done_) : std::nullopt;
  Q_EMIT replaced();
  Q_EMIT settled();
}

void Document::setUnknownKeys(Value::Map keys) {
  if (keys != level_->unknownKeys) {
    auto next = std::make_shared<Level>(*level_);
    next->unknownKeys = std::move(keys);
    level_ = std::move(next);
  }
}

void Document::setOpenCopy(const Id& copy) {
  if (!isEditing_ && copy != openCopy_) {
    openCopy_ = copy;
    Q_EMIT openCopyChanged();
  }
}

void Document::undo() {
  if (canUndo()) {
    goTo(done_ - 1);
  }
}

void Document::redo() {
  goTo(done_ + 1);
}

void Document::goTo(std::size_t steps) {
  if (isEditing_ || steps > history_.size()) {
    return;
  }
  while (done_ > steps) {
    ChangeSet reversed = history_[--done_].changes;
    for (Change& change : reversed) {
      std::swap(change.before, change.after);
    }
    apply(reversed);
  }
  while (done_ < steps) {
    apply(history_[done_++].changes);
  }
  Q_EMIT settled();
}

void Document::markSaved() {
  savedAt_ = done_;
  Q_EMIT saved();
}

void Document::apply(const ChangeSet& changes) {
  if (changes.empty()) {
    return;
  }
  auto next = std::make_shared<Level>(*level_);
  for (const Change& change : changes) {
    next->put(change.id, change.after);
  }
  level_ = std::move(next);
  if (!openCopy_.empty() && !level_->object(openCopy_)) {
    openCopy_.clear();
    Q_EMIT openCopyChanged();
  }
  Q_EMIT changed(changes);
}

void Document::endEdit(Step step) {
  isEditing_ = false;
  if (!step.changes.empty()) {
    if (savedAt_ > done_) {
      savedAt_.reset();
    }
    history_.resize(done_++);
    history_.push_back(std::move(step));
  }
  Q_EMIT settled();
}

}  // namespace throng::inline model
