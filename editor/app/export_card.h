#pragma once

#include <QCheckBox>
#include <QDir>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>

#include "editor/app/exports.h"

namespace throng::inline editor {

/// One format in the export dialog: its checkbox, path, options and result.
class ExportCard : public QFrame {
 public:
  /// `onChange` is called when it is switched on or off, or its path is edited.
  ExportCard(PlannedExport entry, const Exports& exports, const std::function<void()>& onChange);

  /// Returns the export as edited, with an absolute path.
  PlannedExport entry() const;
  void showWaiting(bool isWaiting);
  void showResult(const Result<std::size_t>& size);

 private:
  QLayout* makePathRow();
  QLayout* makeOptions(double playhead);

  PlannedExport entry_;
  QDir folder_;
  QCheckBox* switch_ = new QCheckBox;
  QLineEdit* path_ = new QLineEdit;
  QLabel* size_;
  QLabel* failure_;
};

}  // namespace throng::inline editor
