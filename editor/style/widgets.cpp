#include "editor/style/widgets.h"

#include <QAction>

#include "editor/style/icons.h"

namespace throng::inline editor {

QLabel* makeLabel(const QString& text, const char* role) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  label->setIndent(0);
  label->setProperty("role", role);
  return label;
}

QToolButton* makeSmallButton(const QString& iconName, const QString& tooltip) {
  auto* button = new QToolButton;
  button->setProperty("role", "small");
  button->setObjectName(iconName);
  button->setIcon(icon(iconName, theme::muted));
  button->setIconSize({14, 14});
  button->setToolTip(tooltip);
  button->setFocusPolicy(Qt::NoFocus);
  return button;
}

void setTextColor(QWidget& widget, const QColor& color) {
  QPalette colors = widget.palette();
  colors.setColor(QPalette::WindowText, color);
  widget.setPalette(colors);
}

QLineEdit* makeSearchBox(const QString& placeholder) {
  auto* box = new QLineEdit;
  box->setObjectName("search");
  box->setPlaceholderText(placeholder);
  box->addAction(icon("search", theme::muted), QLineEdit::LeadingPosition);
  QAction* clear = box->addAction(icon("remove", theme::muted), QLineEdit::TrailingPosition);
  clear->setVisible(false);
  QObject::connect(clear, &QAction::triggered, box, &QLineEdit::clear);
  QObject::connect(box, &QLineEdit::textChanged, clear,
                   [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
  return box;
}

QString richTooltip(const std::string& title, const std::string& text) {
  return QString("<b>%1</b><br>%2")
      .arg(QString::fromStdString(title).toHtmlEscaped(),
           QString::fromStdString(text).toHtmlEscaped());
}

}  // namespace throng::inline editor
