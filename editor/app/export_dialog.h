#pragma once

#include <QDialog>
#include <QProgressBar>
#include <QPushButton>

#include "editor/app/export_card.h"

namespace throng::inline editor {

/// Chooses the level's export targets and shows progress. Closing it does not stop an export.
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

}  // namespace throng::inline editor
