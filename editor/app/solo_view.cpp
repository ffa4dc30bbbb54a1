#include "editor/app/solo_view.h"

#include <QLayout>
#include <QMenuBar>

namespace throng::inline editor {

void SoloView::toggle(const QList<QWidget*>& kept) {
  if (isOn()) {
    end();
    return;
  }
  layout_ = window_.saveState();
  for (QWidget* parent : {static_cast<QWidget*>(&window_), window_.centralWidget()}) {
    for (QWidget* part : parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
      const bool isKept =
          std::ranges::any_of(kept, [part](const QWidget* own) { return part->isAncestorOf(own); });
      if (isKept) {
        part->show();
      } else if (part == window_.menuBar()) {
        // A hidden menu bar would lose its shortcuts.
        part->setMaximumHeight(0);
      } else if (part->isVisible() && !part->isWindow() && parent->layout()->indexOf(part) >= 0) {
        hidden_ << part;
        part->hide();
      }
    }
  }
}

void SoloView::end() {
  for (const QPointer<QWidget>& part : std::exchange(hidden_, {})) {
    part->show();
  }
  if (isOn()) {
    window_.menuBar()->setMaximumHeight(QWIDGETSIZE_MAX);
    window_.restoreState(std::exchange(layout_, {}));
  }
}

}  // namespace throng::inline editor
