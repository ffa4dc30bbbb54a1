#pragma once

#include <QGridLayout>
#include <QScrollArea>

#include "editor/session/event_board.h"

namespace throng::inline editor {

/// Lists the level's stimuli and game events, with buttons that fire each, and its key.
class EventPanel : public QScrollArea {
 public:
  EventPanel(Session& session, EventBoard& board);

 private:
  void rebuild();
  void addHeading(QGridLayout& grid);
  void addRow(QGridLayout& grid, std::size_t index);

  Session& session_;
  EventBoard& board_;
};

}  // namespace throng::inline editor
