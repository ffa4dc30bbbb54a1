#include "editor/panels/character/character_page.h"

#include <QFileInfo>
#include <QStyledItemDelegate>

#include "model/document/resolve.h"
#include "model/edit/character_edits.h"

namespace throng::inline editor {

CharacterPage::CharacterPage(Session& session, Turntable& turntable)
    : session_(session), turntable_(turntable) {}

void CharacterPage::showCharacter(const Id& character, CharacterAssetPtr asset) {
  character_ = character;
  asset_ = std::move(asset);
  if (view_ != nullptr && view_->indexOf(&turntable_) < 0) {
    view_->insertWidget(0, &turntable_, 1);
    turntable_.setPlaying(false);
  }
  refresh();
}

Character CharacterPage::properties() const {
  return session_.level().hasRole(character_, role::character)
             ? resolve<Character>(session_.level(), character_)
             : Character();
}

void CharacterPage::editCharacter(const std::string& label,
                                  const std::function<void(Transaction&, const Id&)>& change) {
  session_.edit(label,
                [&](Transaction& edit) { change(edit, editableCharacter(edit, character_)); });
}

QString CharacterPage::folder() const {
  const std::string file = properties().file;
  return QFileInfo(session_.level().pathOf(file.empty() ? "." : file)).absolutePath();
}

QPushButton* makePageButton(const QString& text, const QString& tooltip) {
  auto* button = new QPushButton(text);
  button->setObjectName(text);
  button->setToolTip(tooltip);
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

QComboBox* makePageBox(const QString& objectName, const QString& tooltip) {
  auto* box = new QComboBox;
  box->setObjectName(objectName);
  box->setToolTip(tooltip);
  box->setItemDelegate(new QStyledItemDelegate(box));
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  box->setMaxVisibleItems(20);
  return box;
}

void fillBox(QComboBox& box, const QStringList& names, const QString& usual) {
  QStringList present;
  for (int row = 0; row < box.count(); ++row) {
    present << box.itemText(row);
  }
  if (present != names) {
    const QString wanted = names.contains(box.currentText()) ? box.currentText() : usual;
    box.clear();
    box.addItems(names);
    box.setCurrentIndex(std::max(0, box.findText(wanted)));
  }
}

}  // namespace throng::inline editor
