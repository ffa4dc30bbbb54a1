#include "editor/app/populating.h"

#include <QInputDialog>

#include "editor/app/actions.h"
#include "model/document/resolve.h"
#include "model/populate/populate.h"

namespace throng::inline editor {

Populating::Populating(Session& session, QWidget* window) : session_(session), window_(window) {
  const auto stop = [this] {
    worker_.cancel();
    stage_ = Stage::Idle;
  };
  connect(&session.document(), &Document::replaced, this, stop);
  connect(&session.builds(), &BuildService::cancelled, this, stop);
  connect(&session.builds(), &BuildService::built, this, &Populating::surveyIfBuilt,
          Qt::QueuedConnection);
}

void Populating::start(bool asks) {
  worker_.cancel();
  stage_ = Stage::Building;
  asks_ = asks;
  session_.say("Looking over the ground…");
  session_.build();
  surveyIfBuilt();
}

void Populating::surveyIfBuilt() {
  if (stage_ != Stage::Building || session_.builds().isBusy()) {
    return;
  }
  stage_ = Stage::Surveying;
  const auto seed =
      static_cast<std::uint64_t>(effectiveValue(session_.level(), settingsId, "seed").number());
  worker_.post([build = session_.builds().latest(),
                seed](const std::stop_token& /*stop*/) { return surveyGround(*build, seed); },
               [this](const Result<Survey>& survey) { finish(survey); });
}

void Populating::finish(const Result<Survey>& survey) {
  stage_ = Stage::Idle;
  if (!survey) {
    showFailure(window_, "The level cannot be populated.",
                "The reason: " + survey.error().message + ".");
    return;
  }
  int people = suggestedHeadcount(*survey);
  bool isAccepted = true;
  if (asks_) {
    people = QInputDialog::getInt(window_, "Populate",
                                  QString("The main ground is %L1 m². How many people live on it?")
                                      .arg(std::lround(survey->squareMetres)),
                                  people, 1, greatestHeadcount(*survey), 10, &isAccepted);
  }
  if (!isAccepted) {
    return;
  }
  std::string added = "Nothing was added, because another edit is under way.";
  session_.edit("Populate", [&](Transaction& edit) { added = populate(edit, *survey, people); });
  session_.select({});
  std::vector<Vec3> hearts;
  std::ranges::transform(survey->districts, std::back_inserter(hearts), &Survey::District::heart);
  Q_EMIT session_.overviewRequested(hearts);
  session_.preview().setPlaying(true);
  session_.say(added);
}

}  // namespace throng::inline editor
