#pragma once

#include <QMenu>
#include <QTabWidget>

#include "editor/session/session.h"

namespace throng::inline editor {

/// The tabs under the viewport. The Character tab comes up while a character or a mask is selected.
class BottomPanel : public QTabWidget {
  Q_OBJECT

 public:
  enum Tab { ProblemsTab, ScriptTab, CharacterTab, HistoryTab, FindingsTab, PlotsTab, ChecksTab };

  explicit BottomPanel(Session& session);

  QSize sizeHint() const override { return {600, heights_[ProblemsTab]}; }

 Q_SIGNALS:
  /// Asks for the height that the newly shown tab last had.
  void heightWanted(int pixels);

 private:
  void followTab();

  std::array<int, ChecksTab + 1> heights_ = {128, 290, 350, 128, 128, 220, 220};
  int shown_ = ProblemsTab;
  std::optional<int> interrupted_;  ///< The tab to return to from the Character tab.
};

}  // namespace throng::inline editor
