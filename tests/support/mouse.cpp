#include <QTest>

#include "tests/support/editor_driver.h"

namespace throng::test {

void clickRow(QTreeWidgetItem* item, int column, Qt::KeyboardModifiers modifiers) {
  QTreeWidget* tree = item->treeWidget();
  tree->scrollToItem(item);
  QTest::mouseClick(tree->viewport(), Qt::LeftButton, modifiers,
                    tree->visualRect(tree->indexFromItem(item, column)).center());
}

void moveMouse(QWidget* widget, QPoint pixel, Qt::MouseButtons buttons,
               Qt::KeyboardModifiers modifiers) {
  QMouseEvent move(QEvent::MouseMove, pixel, widget->mapToGlobal(pixel), Qt::NoButton, buttons,
                   modifiers);
  QCoreApplication::sendEvent(widget, &move);
}

void dragIn(QWidget* widget, const QList<QPoint>& pixels, Qt::KeyboardModifiers modifiers,
            Qt::MouseButton button) {
  QTest::mousePress(widget, button, modifiers, pixels.front());
  for (qsizetype end = 1; end < pixels.size(); ++end) {
    moveMouse(widget, (pixels[end - 1] + pixels[end]) / 2, button, modifiers);
    moveMouse(widget, pixels[end], button, modifiers);
  }
  QTest::mouseRelease(widget, button, modifiers, pixels.back());
}

}  // namespace throng::test
