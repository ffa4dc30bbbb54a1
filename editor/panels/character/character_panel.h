#pragma once

#include <QPushButton>
#include <QStackedLayout>
#include <QTabBar>

#include "editor/panels/character/body_figure.h"
#include "editor/panels/character/bone_tree.h"
#include "editor/panels/character/character_page.h"
#include "editor/panels/character/clip_controls.h"
#include "editor/panels/character/close_up_page.h"
#include "editor/panels/character/turntable.h"
#include "editor/session/session.h"

namespace throng::inline editor {

/// Shows the selected character, or the selected mask on any character, and edits the sockets or
/// the mask's weights. For any other object, it shows the character that the object would use. The
/// second page shows the selection in close-up, and the rest edit the character.
class CharacterPanel : public QWidget {
 public:
  explicit CharacterPanel(Session& session);

  static bool suitsSelection(const Session& session);

  QSize sizeHint() const override { return {900, 360}; }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  /// A second renderer is costly, so nothing is made until the panel is first shown.
  void build();
  QWidget* makeMaskTools();
  void followSelection();
  void refresh();
  void refreshClips();
  void refreshCloseUp(const Id& character);
  Id chooseCharacter();
  void followBoneSelection();
  /// Returns the selected object if it is the only one and has the role, or else an empty id.
  Id selected(std::string_view role) const;

  Session& session_;
  CharacterAssetPtr asset_;
  std::vector<float> weights_;  ///< Per bone. Empty if no mask is selected.
  QTabBar* pageBar_ = nullptr;
  QStackedLayout* pages_ = nullptr;
  QHBoxLayout* clipsRow_ = nullptr;
  std::array<CharacterPage*, 4> editingPages_{};
  CloseUpPage* closeUp_ = nullptr;
  CharacterAssetPtr assetInStudio_;
  Turntable* turntable_ = nullptr;
  ClipControls* controls_ = nullptr;
  QComboBox* character_ = nullptr;
  BodyFigure* figure_ = nullptr;
  BoneTree* bones_ = nullptr;
  QWidget* maskTools_ = nullptr;
  QSlider* weight_ = nullptr;
  QPushButton* start_ = nullptr;
  QPushButton* addSocket_ = nullptr;
};

}  // namespace throng::inline editor
