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

  QSize sizeHint() const override { return {600, listHeight_}; }

 Q_SIGNALS:
  /// Asks for the height that the newly shown tab last had.
  void heightWanted(int pixels);

 private:
  void followTab();
  int& heightOf(int tab);
  bool isViewportUnderMouse() const;

  std::map<int, int> heights_ = {
      {ScriptTab, 290}, {CharacterTab, 350}, {PlotsTab, 220}, {ChecksTab, 220}};
  int listHeight_ = 140;  ///< The other tabs share it.
  int shown_ = ProblemsTab;
  std::optional<int> interrupted_;  ///< The tab to return to from the Character tab.
};

}  // namespace throng::inline editor
