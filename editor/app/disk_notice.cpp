#include "editor/app/disk_notice.h"

#include <QBoxLayout>
#include <QPushButton>

#include "editor/style/theme.h"
#include "editor/style/widgets.h"

namespace throng::inline editor {

DiskNotice::DiskNotice(LevelFiles& files, QWidget* viewport) : QFrame(viewport) {
  setObjectName("disk notice");
  setProperty("role", "sheet");
  setAttribute(Qt::WA_NoMousePropagation);
  setCursor(Qt::ArrowCursor);
  QLabel* text = makeLabel("The level has changed on disk.", "");
  setTextColor(*text, theme::warning);
  auto* take = new QPushButton("Take the changes");
  take->setToolTip("They are merged with yours, as one step to undo.");
  take->setFocusPolicy(Qt::NoFocus);
  QToolButton* ignore = makeSmallButton("remove", "Ignore them");
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(12, 6, 6, 6);
  row->setSpacing(10);
  row->addWidget(text);
  row->addWidget(take);
  row->addWidget(ignore);
  hide();
  connect(take, &QPushButton::clicked, &files, &LevelFiles::takeDiskChanges);
  connect(ignore, &QToolButton::clicked, this, &QWidget::hide);
  connect(&files, &LevelFiles::diskChanged, this, [this, &files] {
    adjustSize();
    move((parentWidget()->width() - width()) / 2, 8);
    setVisible(files.isBehindDisk());
  });
}

}  // namespace throng::inline editor
