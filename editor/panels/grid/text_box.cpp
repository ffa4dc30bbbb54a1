#include "editor/panels/grid/text_box.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

#include "editor/style/theme.h"

namespace throng::inline editor {

TextBox::TextBox(std::function<void(const QString&)> take) {
  setMinimumWidth(36);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(this, &QLineEdit::editingFinished, this, [this, take = std::move(take)] {
    if (isModified()) {
      const QString typed = text();
      // Show only what the document accepts, so that rejected text disappears.
      setText(shown_);
      take(typed);
    }
  });
}

void TextBox::showText(const QString& text, const QString& placeholder) {
  shown_ = text;
  setPlaceholderText(placeholder);
  if (!isModified() && text != this->text()) {
    setText(text);
    // For a path, show the end, which is the most informative part.
    setCursorPosition(text.contains('/') ? static_cast<int>(text.size()) : 0);
  }
}

void TextBox::setAffixes(const QString& prefix, const QString& suffix) {
  prefix_ = prefix;
  suffix_ = suffix;
  const auto room = [&](const QString& affix) {
    return affix.isEmpty() ? 0 : fontMetrics().horizontalAdvance(affix) + 3;
  };
  setTextMargins(room(prefix), 0, room(suffix), 0);
}

void TextBox::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    setText(shown_);
  }
  QLineEdit::keyPressEvent(event);
  // Releasing focus makes the editor's shortcuts work again at once.
  if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return ||
      event->key() == Qt::Key_Enter) {
    clearFocus();
    event->accept();
  }
}

bool TextBox::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride) {
    const auto* key = static_cast<QKeyEvent*>(event);
    // With nothing typed, undo and redo apply to the document.
    if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
      return false;
    }
    if (key->key() == Qt::Key_Escape) {
      event->accept();
      return true;
    }
  }
  return QLineEdit::event(event);
}

void TextBox::focusInEvent(QFocusEvent* event) {
  QLineEdit::focusInEvent(event);
  if (event->reason() == Qt::MouseFocusReason) {
    QTimer::singleShot(0, this, [this] {
      if (!isModified()) {
        selectAll();
      }
    });
  }
}

void TextBox::paintEvent(QPaintEvent* event) {
  QLineEdit::paintEvent(event);
  QPainter painter(this);
  painter.setPen(theme::faint.lighter(120));
  const QRect inner = rect().adjusted(6, 0, -6, 0);
  painter.drawText(inner, Qt::AlignLeft | Qt::AlignVCenter, prefix_);
  painter.drawText(inner, Qt::AlignRight | Qt::AlignVCenter, suffix_);
}

}  // namespace throng::inline editor
