#pragma once

#include <QLabel>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Says how the selection stands to its prefab, and has the commands for that. It is hidden when no
/// copy is selected or open.
class PrefabCard : public QWidget {
 public:
  PrefabCard(Session& session, const QList<QAction*>& actions);

 private:
  void refresh();
  const QString& describe(const Id& copy);

  Session& session_;
  QLabel* text_;
  std::map<QString, QString> descriptions_;  ///< By prefab file, until the level changes.
};

/// Returns words such as "6 copies of Stall".
QString describeCopies(const Level& level, const Id& copy);

}  // namespace throng::inline editor
