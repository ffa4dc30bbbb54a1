#pragma once

#include <QWidget>

#include "editor/preview/worker.h"
#include "editor/session/session.h"
#include "model/populate/survey.h"

namespace throng::inline editor {

/// The Populate command. It surveys the level's ground in the background, asks how many people
/// there are to be, and adds them as one step.
class Populating : public QObject {
 public:
  Populating(Session& session, QWidget* window);

  /// Waits for the level as it is now to be built. Unless it `asks`, it adds the suggested number.
  void start(bool asks);
  bool isBusy() const { return stage_ != Stage::Idle; }

 private:
  enum class Stage { Idle, Building, Surveying };

  void surveyIfBuilt();
  void finish(const Result<Survey>& survey);

  Session& session_;
  QWidget* window_;
  Stage stage_ = Stage::Idle;
  bool asks_ = true;
  Worker worker_;
};

}  // namespace throng::inline editor
