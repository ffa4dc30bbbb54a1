#include "editor/app/replays.h"

#include <QFileDialog>

#include "editor/app/actions.h"
#include "model/io/recording_file.h"

namespace throng::inline editor {

void replayRecording(Session& session, const QString& path, QWidget* window) {
  const auto recording = loadRecording(path);
  if (!recording) {
    showFailure(window, "The recording could not be replayed.", recording.error().message);
    return;
  }
  Preview& preview = session.preview();
  preview.setReplay(*recording);
  preview.setPlaying(true);
  const PackPtr& pack = preview.scenario().pack;
  session.say(pack && pack->identity != (*recording)->pack
                  ? "The game played another level, or another version of this one, so the run may "
                    "differ."
                  : "Replaying the game's run. To end that, forget the recorded inputs.");
}

void askAndReplay(Session& session, const QString& folder, QWidget* window) {
  const QString path =
      QFileDialog::getOpenFileName(window, "Replay a game's recording", folder,
                                   QString("Recordings (*%1)").arg(recordingExtension));
  if (!path.isEmpty()) {
    replayRecording(session, path, window);
  }
}

}  // namespace throng::inline editor
