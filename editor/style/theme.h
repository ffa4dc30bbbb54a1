#pragma once

#include <QColor>

class QApplication;

namespace throng::inline editor {

/// The colours that code paints with. The style sheet uses them by name, as in `@accent`.
namespace theme {
constexpr QColor base(0x17, 0x19, 0x1d);
constexpr QColor panel(0x22, 0x25, 0x2b);
constexpr QColor raised(0x2d, 0x31, 0x39);
constexpr QColor border(0x3a, 0x3f, 0x49);
constexpr QColor text(0xdd, 0xe1, 0xe7);
constexpr QColor muted(0x96, 0x9d, 0xaa);
constexpr QColor faint(0x5d, 0x64, 0x70);
constexpr QColor accent(0x4d, 0x9f, 0xf5);
constexpr QColor selection(0xff, 0xb0, 0x2e);
constexpr QColor warning(0xe8, 0xb3, 0x4b);
constexpr QColor error(0xf0, 0x6a, 0x6a);
constexpr QColor success(0x5f, 0xc2, 0x8a);
}  // namespace theme

void applyTheme(QApplication& application);

}  // namespace throng::inline editor
