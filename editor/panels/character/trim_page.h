#pragma once

#include <QCheckBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QToolButton>

#include "editor/panels/character/character_page.h"
#include "editor/panels/character/take_strip.h"

namespace throng::inline editor {

/// The clip editor. It plays the clip as it was built, and shows the whole take under a drag.
class TrimPage : public CharacterPage {
 public:
  TrimPage(Session& session, Turntable& turntable);

 protected:
  void refresh() override;
  void hideEvent(QHideEvent* event) override;
  void showEvent(QShowEvent* event) override;

 private:
  void layOut();
  /// Returns the chosen clip's entry, or the one that would stand for it.
  ClipSource entry() const;
  void changeEntry(const std::string& label, const std::function<void(ClipSource&)>& change);
  void showTake(const ClipSource& source, Interval used);
  void addFromFile();
  void takeStripsEdit();
  void findLoop();
  void addMarker();
  void setPlaying(bool isPlaying);
  void showPose(float seconds);

  std::string wanted_;  ///< A clip to choose as soon as it has been built.
  Index clip_ = noIndex;
  SampledMotion take_;  ///< Mirrored, if the clip is.
  QTimer clock_;
  QElapsedTimer sinceAdvance_;
  QComboBox* clips_ = makePageBox("trimmed clip", "The clip to edit");
  QLineEdit* name_ = new QLineEdit;
  QCheckBox* mirror_ = new QCheckBox("Mirror");
  QCheckBox* stride_ = new QCheckBox("Cut to loop");
  QLineEdit* markerName_ = new QLineEdit;
  QLabel* facts_;
  QToolButton* play_;
  TakeStrip* strip_;
};

}  // namespace throng::inline editor
