#pragma once

#include <QPushButton>
#include <QStackedLayout>
#include <QTabBar>

#include "editor/panels/character/body_figure.h"
#include "editor/panels/character/bone_tree.h"
#include "editor/panels/character/clip_controls.h"
#include "editor/panels/character/close_up_page.h"
#include "editor/panels/character/turntable.h"
#include "editor/session/session.h"

namespace throng {

/// Shows the selected character, or the selected mask on any character, and edits its sockets or
/// its weights. With anything else selected, it shows the character that that would use. Its second
/// page shows the selection in close-up.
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
  void refreshCloseUp(const Id& character);
  Id chooseCharacter();
  void followBoneSelection();
  /// No id unless exactly one object is selected, and it has the role.
  Id selected(std::string_view role) const;

  Session& session_;
  ActorPtr actor_;
  std::vector<float> weights_;  ///< Empty with no mask.
  QTabBar* pageBar_ = nullptr;
  QStackedLayout* pages_ = nullptr;
  CloseUpPage* closeUp_ = nullptr;
  ActorPtr actorInStudio_;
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

}  // namespace throng
