#pragma once

#include <QDialog>
#include <QProgressBar>
#include <QPushButton>

#include "editor/app/export_card.h"

namespace throng {

/// Chooses the level's targets, and shows how their export goes. Closing it does not stop one.
class ExportDialog : public QDialog {
 public:
  ExportDialog(QWidget* parent, Exports& exports);

  void done(int answer) override;

 private:
  ExportPlan plan() const;
  void showButtons();
  void showBusy();

  Exports& exports_;
  std::vector<ExportCard*> cards_;
  QLabel* stage_;
  QProgressBar* bar_ = new QProgressBar;
  QPushButton* export_ = new QPushButton;
};

}  // namespace throng
