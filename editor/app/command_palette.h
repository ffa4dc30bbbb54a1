#pragma once

#include <QFrame>
#include <QLineEdit>
#include <QMainWindow>
#include <QTreeWidget>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Finds any command in a window's menus, any object, or anyone in the run, from a few letters of
/// each word.
class CommandPalette : public QFrame {
 public:
  CommandPalette(Session& session, QMainWindow* window);

  void open();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Entry {
    QString name;
    QString place;
    QString keys;
    QIcon icon;
    std::function<void()> run;
    QString number;  ///< A person's.
  };

  void addCommands(const QList<QAction*>& actions, const QString& place);
  void addPeople();
  void showMatches();
  void run(const QTreeWidgetItem* item);

  Session& session_;
  QMainWindow* window_;
  QLineEdit* search_;
  QTreeWidget* list_ = new QTreeWidget;
  std::vector<Entry> entries_;
};

}  // namespace throng::inline editor
