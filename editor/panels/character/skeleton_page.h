#pragma once

#include <QLabel>

#include "editor/panels/character/bone_tree.h"
#include "editor/panels/character/character_page.h"
#include "editor/panels/character/skeleton_picture.h"

namespace throng::inline editor {

/// Shows how the bones of a character, or of one of its clips' files, were mapped, and corrects it.
class SkeletonPage : public CharacterPage {
 public:
  SkeletonPage(Session& session, Turntable& turntable);

 protected:
  void refresh() override;

 private:
  /// Returns the clip whose file is shown, or an empty string for the model.
  std::string shownClip() const;
  void followSelection();
  void correct(const std::optional<BodyPartRoot>& root);

  Rig shown_;
  QComboBox* skeletons_ = makePageBox("skeleton", "The model, or the file of one of its clips");
  QComboBox* part_ =
      makePageBox("bone part", "What the selected bone, and those below it, belong to");
  QComboBox* joint_ = makePageBox("bone joint", "Which of a humanoid's bones it is");
  QPushButton* forget_ = makePageButton("Forget the correction", "Goes back to what was found");
  QLabel* verdict_;
  BoneTree* bones_ = new BoneTree;
  SkeletonPicture* picture_;
};

}  // namespace throng::inline editor
