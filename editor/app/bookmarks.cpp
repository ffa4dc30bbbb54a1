#include <QCryptographicHash>

#include "editor/app/menus.h"
#include "editor/app/preferences.h"

namespace throng::inline editor {
namespace {

QString bookmarksKeyOf(const QString& path) {
  return "bookmarks/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

QVariant toBookmark(const Camera& camera) {
  return QVariantList{camera.pivot.x,
                      camera.pivot.y,
                      camera.pivot.z,
                      camera.distance,
                      camera.yaw,
                      camera.pitch,
                      camera.isOrthographic,
                      camera.ceiling.has_value(),
                      camera.ceiling.value_or(0)};
}

Camera fromBookmark(const QVariantList& parts) {
  const auto number = [&](int index) { return parts.value(index).toFloat(); };
  return {.pivot = {number(0), number(1), number(2)},
          .distance = std::max(number(3), 0.01F),
          .yaw = number(4),
          .pitch = number(5),
          .isOrthographic = parts.value(6).toBool(),
          .ceiling = parts.value(7).toBool() ? std::optional(number(8)) : std::nullopt};
}

}  // namespace

void addBookmarks(QMenu& menu, Session& session, const LevelFiles& files, Viewport& viewport) {
  QMenu& own = *menu.addMenu("&Bookmarks");
  // A level keeps its bookmarks when it is first saved, or saved under another name.
  const auto kept = std::make_shared<QVariantMap>();
  const auto store = [kept, &files] {
    if (!files.path().isEmpty() && !kept->empty()) {
      preferences().setValue(bookmarksKeyOf(files.path()), *kept);
    }
  };
  QObject::connect(&session.document(), &Document::replaced, &own, [kept] { kept->clear(); });
  QObject::connect(&files, &LevelFiles::titleChanged, &own, [kept, store, &files] {
    if (kept->empty()) {
      *kept = preferences().value(bookmarksKeyOf(files.path())).toMap();
    }
    store();
  });
  // Alt with the keys before these chooses a view.
  const QStringList digits = {"5", "6", "7", "8", "9"};
  for (const QString& digit : digits) {
    addCommand(
        own, {"Go to bookmark " + digit, {}, {QKeySequence("Alt+" + digit)}},
        [=, &session, &viewport] {
          if (kept->contains(digit)) {
            viewport.setCamera(fromBookmark(kept->value(digit).toList()));
          } else {
            session.say("Ctrl+Alt+" + digit.toStdString() + " keeps the view as this bookmark.");
          }
        });
  }
  own.addSeparator();
  for (const QString& digit : digits) {
    addCommand(own, {"Keep as bookmark " + digit, {}, {QKeySequence("Ctrl+Alt+" + digit)}},
               [=, &session, &viewport] {
                 kept->insert(digit, toBookmark(viewport.camera()));
                 store();
                 session.say("Alt+" + digit.toStdString() + " comes back to this view.");
               });
  }
}

}  // namespace throng::inline editor
