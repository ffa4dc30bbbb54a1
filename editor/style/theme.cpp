#include "editor/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>

namespace throng::inline editor {
namespace {

QPalette darkPalette() {
  QPalette palette(theme::raised, theme::panel);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                          QPalette::ToolTipText, QPalette::HighlightedText}) {
    palette.setColor(role, theme::text);
    palette.setColor(QPalette::Disabled, role, theme::faint);
  }
  palette.setColor(QPalette::Base, theme::base);
  palette.setColor(QPalette::AlternateBase, theme::panel);
  palette.setColor(QPalette::ToolTipBase, theme::raised);
  palette.setColor(QPalette::PlaceholderText, theme::faint);
  palette.setColor(QPalette::Highlight, theme::accent.darker(190));
  palette.setColor(QPalette::Link, theme::accent);
  return palette;
}

QString styleSheet() {
  QFile file(":/theme/dark.qss");
  file.open(QIODevice::ReadOnly);
  QString sheet = QString::fromUtf8(file.readAll());
  for (const auto& [name, color] : {std::pair{"@base", theme::base},
                                    {"@panel", theme::panel},
                                    {"@raised", theme::raised},
                                    {"@border", theme::border},
                                    {"@text", theme::text},
                                    {"@muted", theme::muted},
                                    {"@faint", theme::faint},
                                    {"@accent", theme::accent}}) {
    sheet.replace(name, color.name());
  }
  return sheet;
}

}  // namespace

void applyTheme(QApplication& application) {
  QApplication::setStyle("Fusion");
  QApplication::setPalette(darkPalette());
  QFont font = QApplication::font();
  font.setFamilies({"Inter", "Segoe UI", font.family()});
  font.setPixelSize(13);
  QApplication::setFont(font);
  application.setStyleSheet(styleSheet());
}

}  // namespace throng::inline editor
