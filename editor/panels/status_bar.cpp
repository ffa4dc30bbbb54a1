#include "editor/panels/status_bar.h"

#include <QHBoxLayout>

#include "editor/style/widgets.h"

namespace throng::inline editor {

StatusBar::StatusBar()
    : hint_(makeLabel({}, "muted")),
      notice_(makeLabel({}, "notice")),
      stage_(makeLabel({}, "muted")) {
  using namespace std::chrono_literals;
  setSizeGripEnabled(false);
  setFixedHeight(28);
  notice_->setObjectName("notice");
  for (QLabel* label : {hint_, notice_}) {
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addPermanentWidget(label, 1);
  }
  showHint();

  QToolButton* cancel = makeSmallButton("remove", "Cancel");
  connect(cancel, &QToolButton::clicked, this, &StatusBar::cancelRequested);
  bar_->setTextVisible(false);
  bar_->setFixedWidth(140);
  auto* row = new QHBoxLayout(progress_);
  row->setContentsMargins({});
  row->addWidget(stage_);
  row->addWidget(bar_);
  row->addWidget(cancel);
  addPermanentWidget(progress_);
  progress_->hide();

  noticeTimer_.setSingleShot(true);
  noticeTimer_.setInterval(6s);
  connect(&noticeTimer_, &QTimer::timeout, this, &StatusBar::showHint);
  progressDelay_.setSingleShot(true);
  progressDelay_.setInterval(250ms);
  connect(&progressDelay_, &QTimer::timeout, progress_, &QWidget::show);
}

void StatusBar::setHint(const QString& hint) {
  hint_->setText(hint);
  showHint();
}

void StatusBar::showNotice(const QString& notice) {
  notice_->setText(notice);
  hint_->hide();
  notice_->show();
  noticeTimer_.start();
}

void StatusBar::setBusy(bool isBusy) {
  if (!isBusy) {
    progressDelay_.stop();
    progress_->hide();
    setProgress("Working", 0);
  } else if (!progressDelay_.isActive()) {
    progressDelay_.start();
  }
}

void StatusBar::setProgress(const QString& stage, float share) {
  stage_->setText(stage);
  bar_->setMaximum(share > 0 ? 100 : 0);
  bar_->setValue(static_cast<int>(share * 100));
}

void StatusBar::showHint() {
  notice_->hide();
  hint_->show();
}

}  // namespace throng::inline editor
