#pragma once

#include <QMenu>
#include <QTabWidget>

#include "editor/session/session.h"

namespace throng {

/// The tabs under the viewport. Selecting a character or a mask brings up its own for the while.
class BottomPanel : public QTabWidget {
  Q_OBJECT

 public:
  enum Tab { ProblemsTab, ScriptTab, CharacterTab, HistoryTab, FindingsTab, PlotsTab, ChecksTab };

  explicit BottomPanel(Session& session);

  QSize sizeHint() const override { return {600, heights_[ProblemsTab]}; }

 Q_SIGNALS:
  /// Each tab goes back to the height that it last had.
  void heightWanted(int pixels);

 private:
  void followTab();

  std::array<int, ChecksTab + 1> heights_ = {128, 290, 350, 128, 128, 220, 220};
  int shown_ = ProblemsTab;
  std::optional<int> interrupted_;  ///< The tab that the character's took the place of.
};

}  // namespace throng
