#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

#include "editor/panels/character/turntable.h"
#include "editor/session/session.h"

namespace throng::inline editor {

/// A page of the character panel that edits one side of a character. The pages share a turntable.
class CharacterPage : public QWidget {
 public:
  /// Shows a character, as it was last built. The mannequin's id is empty.
  void showCharacter(const Id& character, CharacterAssetPtr asset);

 protected:
  CharacterPage(Session& session, Turntable& turntable);

  virtual void refresh() = 0;
  /// Returns the character's properties as they are now, which may be ahead of its asset.
  Character properties() const;
  /// Runs `change` as one undo step, on a character that is made first if this is the mannequin.
  void editCharacter(const std::string& label,
                     const std::function<void(Transaction&, const Id&)>& change);
  /// Returns the folder to look for the character's other files in.
  QString folder() const;

  Session& session_;
  Turntable& turntable_;
  Id character_;
  CharacterAssetPtr asset_;
  QVBoxLayout* view_ = nullptr;  ///< Where the turntable goes, if the page shows it.
};

/// Makes a button whose object name is its text.
QPushButton* makePageButton(const QString& text, const QString& tooltip);
QComboBox* makePageBox(const QString& objectName, const QString& tooltip);
/// Replaces a box's items, and keeps the current choice if it is still among them.
void fillBox(QComboBox& box, const QStringList& names, const QString& usual = {});

}  // namespace throng::inline editor
