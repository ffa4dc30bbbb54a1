#include "editor/session/event_board.h"

#include "model/document/resolve.h"

namespace throng::inline editor {
namespace {

using Entry = EventBoard::Entry;

bool isSame(const Entry& one, const Entry& other) {
  return one.name == other.name && one.isStimulus == other.isStimulus;
}

std::vector<Entry> entriesOf(const Level& level) {
  std::vector<Entry> entries;
  for (const Id& id : level.withRole(role::stimulus)) {
    entries.push_back({id, QString::fromStdString(level.nameOf(id)), true,
                       effectiveValue(level, id, "duration").number() == 0});
  }
  for (const Id& id : level.ofType(OnGameEvent::typeName)) {
    const std::string name = effectiveValue(level, id, "event").text();
    const Entry entry{name, QString::fromStdString(name)};
    if (!name.empty() && std::ranges::none_of(entries, std::bind_front(isSame, entry))) {
      entries.push_back(entry);
    }
  }
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.title.toLower(); });
  return entries;
}

}  // namespace

EventBoard::EventBoard(Session& session, std::function<std::optional<Vec3>()> findCursor,
                       QObject* parent)
    : QObject(parent), session_(session), findCursor_(std::move(findCursor)) {
  connect(&session.document(), &Document::replaced, this, [this] {
    entries_.clear();
    refresh();
    Q_EMIT changed();
  });
  connect(&session.document(), &Document::settled, this, [this] {
    const std::size_t before = entries_.size();
    refresh();
    if (entries_.size() > before) {
      Q_EMIT grew();
    }
  });
}

const Entry* EventBoard::entryOn(int key) const {
  const auto found = std::ranges::find(entries_, key, &Entry::key);
  return found != entries_.end() ? &*found : nullptr;
}

void EventBoard::setKey(std::size_t entry, int key) {
  for (Entry& other : entries_) {
    other.key = other.key == key ? noKey : other.key;
  }
  entries_.at(entry).key = key;
  Q_EMIT changed();
}

bool EventBoard::isOn(const Entry& entry) const {
  const Frame& frame = session_.preview().frame();
  return entry.isStimulus && std::ranges::any_of(frame.stimuli, [&](const StimulusView& view) {
           return frame.pack->stimuli[view.stimulus].id == entry.name;
         });
}

void EventBoard::press(int key) {
  const Entry* entry = entryOn(key);
  if (entry == nullptr) {
    return;
  }
  if (!entry->isStimulus) {
    fireEvent(*entry);
  } else if (entry->isEndless && isOn(*entry)) {
    stop(*entry);
  } else if (isWalking()) {
    fireOnPlayer(*entry);
  } else if (const auto spot = findCursor_()) {
    fireAt(*entry, *spot);
  } else {
    session_.say("There is no floor under the cursor.");
  }
}

void EventBoard::fireEvent(const Entry& entry) {
  record(input::GameEvent{entry.name}, "Fired " + entry.title);
}

void EventBoard::fireAt(const Entry& entry, Vec3 spot) {
  record(input::Stimulate{entry.name, spot}, "Raised " + entry.title + " at the cursor");
}

void EventBoard::fireOnPlayer(const Entry& entry) {
  if (session_.preview().frame().players.empty() && !isWalking()) {
    session_.say("There is no player. Place one, or walk with Tools > Walk.");
  } else {
    record(input::Stimulate{.stimulus = entry.name, .player = 0},
           "Raised " + entry.title + " on the player");
  }
}

void EventBoard::stop(const Entry& entry) {
  record(input::StopStimulus{entry.name}, "Stopped " + entry.title);
}

void EventBoard::refresh() {
  std::vector<Entry> fresh = entriesOf(session_.level());
  std::vector<Entry*> added;
  for (Entry& entry : fresh) {
    const auto old = std::ranges::find_if(entries_, std::bind_front(isSame, entry));
    if (old != entries_.end()) {
      entry.key = old->key;
    } else {
      added.push_back(&entry);
    }
  }
  // Each new entry takes the first key that is free.
  for (int key = 0; key < keyCount && !added.empty(); ++key) {
    if (std::ranges::count(fresh, key, &Entry::key) == 0) {
      added.front()->key = key;
      added.erase(added.begin());
    }
  }
  if (std::exchange(entries_, fresh) != fresh) {
    Q_EMIT changed();
  }
}

bool EventBoard::isWalking() const {
  const Preview& preview = session_.preview();
  const Scenario& scenario = preview.scenario();
  if (!scenario.pack) {
    return false;
  }
  const auto end = scenario.inputs.upper_bound(scenario.pack->settings.ticksIn(preview.playhead()));
  for (const auto& [tick, input] :
       std::ranges::subrange(scenario.inputs.begin(), end) | std::views::reverse) {
    if (const auto* walk = std::get_if<input::SetPlayers>(&input)) {
      return !walk->players.empty();
    }
  }
  return false;
}

void EventBoard::record(const PreviewInput& input, const QString& notice) {
  Preview& preview = session_.preview();
  if (!preview.scenario().pack) {
    session_.say("The level has errors, so it cannot be played.");
    return;
  }
  session_.say(notice.toStdString() + (preview.isPlaying() ? "." : ", and started the preview."));
  preview.post(input);
  preview.setPlaying(true);
}

}  // namespace throng::inline editor
