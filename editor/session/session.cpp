#include "editor/session/session.h"

#include <QFileInfo>

#include "model/document/editor_types.h"
#include "model/document/prefab_expansion.h"
#include "model/edit/node_anchors.h"
#include "model/validate/validate.h"

namespace throng::inline editor {

Session::Session() {
  connect(&document_, &Document::replaced, this, &Session::startAfresh);
  connect(&document_, &Document::changed, this, &Session::followChanges);
  connect(&document_, &Document::settled, this, [this] { build(); });
  connect(&watcher_, &SourceWatcher::changed, this, &Session::rereadFiles);
  connect(&builds_, &BuildService::imported, this, &Session::takeImports);
  connect(&builds_, &BuildService::built, this, &Session::takeBuild);
  connect(&preview_, &Preview::restarted, this,
          [this] { say("Catching up would have taken too long, so the run has started again."); });
}

void Session::select(Ids ids) {
  std::set<Id> selected;
  std::erase_if(ids,
                [&](const Id& id) { return !level().object(id) || !selected.insert(id).second; });
  for (const Id& id : ids) {
    const Ids members = membersOf(level(), id);
    selected.insert(members.begin(), members.end());
  }
  selected_ = std::move(selected);
  if (ids != selection_) {
    selection_ = std::move(ids);
    Q_EMIT selectionChanged();
  }
  preview_.changeFrameRequest([&](FrameRequest& frameRequest) {
    frameRequest.subject = {};
    frameRequest.others.clear();
    frameRequest.destination =
        selection_.size() == 1 && level().hasRole(selection_[0], role::destination) ? selection_[0]
                                                                                    : Id();
  });
}

Id Session::selectableFor(const Id& id, bool goesIn) const {
  const auto isEntered = [&](const Id& copy) {
    const auto isInside = [&](const Id& other) { return isWithin(level(), other, copy); };
    return copy == document_.openCopy() || isInside(document_.openCopy()) ||
           std::ranges::any_of(selection_, isInside) || (goesIn && selection_ == Ids{copy});
  };
  const RecordPtr record = level().object(id);
  return !record || record->copy.empty() || isEntered(record->copy)
             ? id
             : selectableFor(record->copy, goesIn);
}

void Session::selectAgent(const AgentView& agent) {
  const Frame& frame = preview_.frame();
  const FollowedAgent subject{agent.number, frame.tick - frame.pack->settings.ticksIn(agent.age) -
                                                (agent.isAlive() ? 0 : frame.tick)};
  select({});
  preview_.changeFrameRequest([&](FrameRequest& frameRequest) { frameRequest.subject = subject; });
}

void Session::showFinding(const Finding& finding) {
  select({finding.people.empty() ? finding.object : Id()});
  showMoment(finding.time, finding.position);
  if (!finding.people.empty()) {
    preview_.changeFrameRequest([&](FrameRequest& frameRequest) {
      frameRequest.subject = {finding.people.front()};
      frameRequest.others.assign(finding.people.begin() + 1, finding.people.end());
    });
  }
}

void Session::showMoment(double seconds, std::optional<Vec3> place) {
  preview_.setPlaying(false);
  preview_.seek(seconds);
  if (place) {
    Q_EMIT placeRequested(*place);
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
  const bool isCovered = builds_.isBusy() ? building_ == level : builds_.latest()->given == level;
  if (force || !isCovered) {
    building_ = level;
    builds_.build(level);
  }
}

void Session::startAfresh() {
  isArriving_ = true;
  playing_ = nullptr;
  whole_ = nullptr;
  dismissImportReport();
  select({});
  preview_.clear();
  refreshGeometry();
}

void Session::followChanges(const ChangeSet& changes) {
  followGeometry(changes);
  if (!selection_.empty()) {
    select(selection_);
  }
  const auto isOutdated = [&](const Problem& problem) {
    return std::ranges::count(changes, problem.object, &Change::id) > 0;
  };
  if (std::erase_if(importReport_, isOutdated) > 0) {
    Q_EMIT importReportChanged();
  }
}

void Session::takeImports(const Imports& imports) {
  const auto shapeOf = [](const auto& import) {
    return std::pair(import.first, import.second ? *import.second : nullptr);
  };
  if (!std::ranges::equal(imports, imports_, {}, shapeOf, shapeOf)) {
    imports_ = imports;
    refreshGeometry();
  }
  if (std::exchange(isArriving_, false)) {
    Q_EMIT levelArrived();
  }
  followMovedNodes();
}

void Session::followMovedNodes() {
  // Following at once would take back an undo of this very step, and empty the redo history.
  const auto changed =
      document_.canRedo() ? std::map<Id, RecordPtr>() : followNodes(level(), imports_);
  if (!changed.empty()) {
    edit("Follow nodes", [&](Transaction& follow) {
      for (const auto& [id, record] : changed) {
        follow.put(id, record);
      }
    });
  }
}

void Session::takeBuild() {
  const CompilationPtr& latest = builds_.latest();
  watcher_.watch(latest->sources);
  reportImport(latest);
  std::vector<CountingLine> countingLines = countingLinesOf(*latest->level);
  if (!playing_ || playing_->packBytes != latest->packBytes ||
      countingLines != preview_.scenario().countingLines) {
    playing_ = latest;
    preview_.setPack(latest->pack, std::move(countingLines));
  }
}

void Session::followGeometry(const ChangeSet& changes) {
  bool hasChanged = false;
  for (const auto& [id, before, after] : changes) {
    if (!(before && before->hasRole(role::geometry)) &&
        !(after && after->hasRole(role::geometry))) {
      continue;
    }
    hasChanged = true;
    const auto old = std::ranges::lower_bound(geometryInstances_, id, {}, &GeometryInstance::id);
    auto fresh = geometryOf(level(), id, imports_);
    if (old == geometryInstances_.end() || old->id != id || !fresh ||
        after->own("isHidden").flag()) {
      refreshGeometry();
      return;
    }
    *old = std::move(*fresh);
  }
  if (hasChanged) {
    Q_EMIT geometryChanged();
  }
}

void Session::refreshGeometry() {
  geometryInstances_ = collectGeometry(level(), imports_);
  std::erase_if(geometryInstances_, [&](const GeometryInstance& instance) {
    return level().object(instance.id)->own("isHidden").flag();
  });
  Q_EMIT geometryChanged();
}

void Session::dismissImportReport() {
  importReport_.clear();
  Q_EMIT importReportChanged();
}

void Session::reportImport(const CompilationPtr& build) {
  const auto isRead = [](const auto& import) { return static_cast<bool>(import.second); };
  if (!build->navMesh || !std::ranges::all_of(build->imports, isRead)) {
    return;
  }
  const CompilationPtr before = std::exchange(whole_, build);
  for (const auto& [path, shape] : build->imports) {
    if (before && before->imports.contains(path) &&
        (*before->imports.at(path))->hash != (*shape)->hash) {
      importReport_ = compareNavMeshes(*build->level, *before->navMesh, *build->navMesh);
      say("Imported " + QFileInfo(path).fileName().toStdString() + " again. " +
          (importReport_.empty() ? "No marker moved, and no route broke."
                                 : "See Problems for what that changed."));
      Q_EMIT importReportChanged();
      return;
    }
  }
}

void Session::rereadFiles() {
  if (document_.isEditing()) {
    connect(&document_, &Document::settled, this, &Session::rereadFiles,
            static_cast<Qt::ConnectionType>(Qt::SingleShotConnection | Qt::QueuedConnection));
    return;
  }
  edit("Reload files", [this](Transaction& reload) {
    if (const auto conflicts = refreshLibraries(reload); !conflicts.empty()) {
      say("A library has changed on disk. " + conflicts.front() + " Yours stands.");
    }
    if (const auto conflicts = refreshPrefabs(reload); !conflicts.empty()) {
      say("A prefab has changed on disk. " + conflicts.front() + " Yours stands.");
    }
  });
  build(true);
}

}  // namespace throng::inline editor
