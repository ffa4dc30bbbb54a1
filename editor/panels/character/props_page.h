#pragma once

#include <QDoubleSpinBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QTimer>

#include "editor/panels/character/character_page.h"
#include "model/edit/character_edits.h"

namespace throng::inline editor {

/// Adds props to an archetype, and fits each with the prop in view on its character.
class PropsPage : public CharacterPage {
 public:
  PropsPage(Session& session, Turntable& turntable);

 protected:
  void refresh() override;
  void hideEvent(QHideEvent* event) override;

 private:
  void layOut();
  void addFitRow(QGridLayout& grid, const char* name, std::span<QDoubleSpinBox*> boxes, double most,
                 double step);
  QMenu* makePropMenu();
  void chooseArchetype();
  void listProps();
  void add(const std::string& mesh, const std::string& socket);
  void moveToSocket();
  void writeFit(const std::function<void(AttachmentChoice&)>& change);
  void takeDrag(Vec3 alongBone);
  void hang();
  Mix mixFor(const AttachmentChoice* prop, std::vector<float>& mask) const;
  void showProp();
  /// Returns the chosen prop's place in `sets_`, if there is one.
  std::optional<PropPlace> chosen() const;

  Ids archetypes_;
  Id archetype_;
  std::vector<AttachmentSet> sets_;
  std::vector<PropPlace> places_;  ///< One for each item of `props_`.
  std::optional<PropPlace> wanted_;
  QComboBox* archetypeBox_ = makePageBox("prop archetype", "The archetype whose props these are");
  QComboBox* props_ = makePageBox("prop", "The prop to fit");
  QComboBox* socket_ = makePageBox("prop socket", "Where it is worn");
  QComboBox* pose_ = makePageBox("prop pose", "The clip to try it in");
  QPushButton* add_ =
      makePageButton("Add a prop", "Half of the archetype get it. Change that under Attachments.");
  QPushButton* remove_ = makePageButton("Remove", "Takes the prop from the archetype");
  QPushButton* hang_ =
      makePageButton("Hang it from the hand", "Puts its top in the fingers, and steadies that arm");
  QTimer clock_;
  QElapsedTimer sinceShown_;
  QWidget* fit_ = new QWidget;
  std::array<QDoubleSpinBox*, 3> position_{};
  std::array<QDoubleSpinBox*, 3> rotation_{};
  std::array<QDoubleSpinBox*, 1> size_{};
  QLabel* hint_;
};

}  // namespace throng::inline editor
