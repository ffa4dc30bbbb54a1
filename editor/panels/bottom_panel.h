#pragma once

#include <QMenu>
#include <QTabWidget>

#include "editor/session/event_board.h"
#include "editor/session/session.h"

namespace throng::inline editor {

/// The tabs under the viewport. The Character tab comes up while a character or a mask is selected.
/// The Events tab takes over from the Problems tab when an edit adds something to fire.
class BottomPanel : public QTabWidget {
  Q_OBJECT

 public:
  enum Tab {
    ProblemsTab,
    ScriptTab,
    CharacterTab,
    HistoryTab,
    FindingsTab,
    PlotsTab,
    ChecksTab,
    EventsTab
  };

  BottomPanel(Session& session, EventBoard& events);

  QSize sizeHint() const override { return {600, heights_[ProblemsTab]}; }

 Q_SIGNALS:
  /// Asks for the height that the newly shown tab last had.
  void heightWanted(int pixels);

 private:
  void followTab();

  std::array<int, EventsTab + 1> heights_ = {128, 290, 350, 128, 128, 220, 220, 170};
  int shown_ = ProblemsTab;
  std::optional<int> interrupted_;  ///< The tab to return to from the Character tab.
};

}  // namespace throng::inline editor
