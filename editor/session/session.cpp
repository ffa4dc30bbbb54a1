#include "editor/session/session.h"

namespace throng {

Session::Session() {
  connect(&document_, &Document::replaced, this, &Session::startAfresh);
  connect(&document_, &Document::changed, this, &Session::followChanges);
  connect(&document_, &Document::settled, this, [this] { build(); });
  connect(&builds_, &BuildService::imported, this, &Session::takeImports);
  connect(&builds_, &BuildService::built, this, &Session::takeBuild);
  connect(&preview_, &Preview::restarted, this,
          [this] { say("Catching up would have taken too long, so the run has started again."); });
}

void Session::select(Ids ids) {
  std::set<Id> selected;
  std::erase_if(ids,
                [&](const Id& id) { return !level().object(id) || !selected.insert(id).second; });
  if (ids != selection_) {
    selection_ = std::move(ids);
    selected_ = std::move(selected);
    Q_EMIT selectionChanged();
  }
}

void Session::edit(const std::string& label, const std::function<void(Transaction&)>& change) {
  if (!document_.isEditing()) {
    Transaction transaction(document_, label);
    change(transaction);
    transaction.commit();
  }
}

void Session::build(bool force) {
  const LevelPtr level = document_.snapshot();
  const bool isCovered = builds_.isBusy() ? building_ == level : builds_.latest()->level == level;
  if (force || !isCovered) {
    building_ = level;
    builds_.build(level);
  }
}

void Session::startAfresh() {
  isArriving_ = true;
  playing_ = nullptr;
  preview_.setPlaying(false);
  preview_.setPack(nullptr);
  preview_.seek(0);
  select({});
  refreshPieces();
}

void Session::followChanges(const ChangeSet& changes) {
  const auto isGeometry = [](const Change& change) {
    return (change.before ? change.before : change.after)->hasRole(role::geometry);
  };
  if (std::ranges::any_of(changes, isGeometry)) {
    refreshPieces();
  }
  select(selection_);
}

void Session::takeImports(const Imports& imports) {
  const auto shapeOf = [](const auto& import) {
    return std::pair(import.first, import.second ? *import.second : nullptr);
  };
  if (!std::ranges::equal(imports, imports_, {}, shapeOf, shapeOf)) {
    imports_ = imports;
    refreshPieces();
  }
  if (std::exchange(isArriving_, false)) {
    Q_EMIT levelArrived();
  }
}

void Session::takeBuild() {
  const CompilationPtr& latest = builds_.latest();
  if (!playing_ || playing_->packBytes != latest->packBytes) {
    playing_ = latest;
    preview_.setPack(latest->pack);
  }
}

void Session::refreshPieces() {
  pieces_ = collectPieces(level(), imports_);
  Q_EMIT piecesChanged();
}

}  // namespace throng
