#pragma once

#include "editor/session/session.h"

namespace throng::inline editor {

/// The level's stimuli and game events, which the designer fires in the preview as a game would.
class EventBoard : public QObject {
  Q_OBJECT

 public:
  static constexpr int keyCount = 6;
  static constexpr int noKey = -1;

  struct Entry {
    std::string name;  ///< A stimulus's id, or a game event's name.
    QString title;
    bool isStimulus = false;
    bool isEndless = false;  ///< It lasts until it is stopped.
    int key = noKey;

    bool operator==(const Entry&) const = default;
  };

  /// `findCursor` returns the floor under the cursor.
  EventBoard(Session& session, std::function<std::optional<Vec3>()> findCursor, QObject* parent);

  static QString nameOfKey(int key) { return QString("F%1").arg(key + 5); }

  const std::vector<Entry>& entries() const { return entries_; }
  /// Returns null for a key that has nothing on it.
  const Entry* entryOn(int key) const;
  /// Takes the key from whichever entry had it.
  void setKey(std::size_t entry, int key);
  /// Whether a stimulus goes on in the frame that is shown.
  bool isOn(const Entry& entry) const;

  /// Fires an entry on the player during a walk, and otherwise at the cursor. It stops a stimulus
  /// that is on and has no end of its own.
  void press(int key);
  void fireEvent(const Entry& entry);
  void fireAt(const Entry& entry, Vec3 spot);
  void fireOnPlayer(const Entry& entry);
  void stop(const Entry& entry);

 Q_SIGNALS:
  void changed();
  /// An edit has added an entry.
  void grew();

 private:
  void refresh();
  bool isWalking() const;
  void record(const PreviewInput& input, const QString& notice);

  Session& session_;
  std::function<std::optional<Vec3>()> findCursor_;
  std::vector<Entry> entries_;
};

}  // namespace throng::inline editor
