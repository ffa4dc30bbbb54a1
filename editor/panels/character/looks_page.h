#pragma once

#include <QLabel>
#include <QListWidget>

#include "editor/panels/character/character_page.h"

namespace throng::inline editor {

/// Edits a character's textures, tints and builds, beside a row of the people whom they make.
class LooksPage : public CharacterPage {
 public:
  LooksPage(Session& session, Turntable& turntable);

 protected:
  void refresh() override;

 private:
  /// Returns the chosen material's entry, or an empty one.
  MaterialVariety material() const;
  void changeMaterial(const std::string& label,
                      const std::function<void(MaterialVariety&)>& change);
  void addTextures();
  void addTint();
  void removeChoice();
  void showPeople();

  std::uint64_t shuffles_ = 0;
  QComboBox* materials_ = makePageBox("material", "The material to vary");
  QListWidget* choices_ = new QListWidget;
  QPushButton* addTextures_ = makePageButton("Textures…", "Adds images. Each person draws one.");
  QPushButton* addPalette_ = makePageButton("Palette", "Adds eight tints for clothes");
  QPushButton* addBuilds_ =
      makePageButton("Add builds", "Five, from slight to heavy. Edit them under Variety.");
  QPushButton* remove_ = makePageButton("Remove", "Takes out the selected texture or tint");
  QLabel* count_;
};

}  // namespace throng::inline editor
