#include <QApplication>
#include <QInputDialog>

#include "editor/app/menus.h"
#include "editor/app/preferences.h"
#include "model/document/resolve.h"
#include "model/edit/attachments.h"
#include "model/edit/clipboard.h"
#include "model/edit/grounding.h"
#include "model/edit/transforms.h"

namespace throng::inline editor {
namespace {

constexpr const char* keepsLinksKey = "duplicatesKeepLinks";

bool keepsLinksIn() {
  return preferences().value(keepsLinksKey, true).toBool();
}

/// Makes a duplicate of the selection for each placement, and selects the last.
void duplicateAt(Session& session, const char* label,
                 const std::vector<RigidTransform>& placements) {
  const Ids selection = session.selection();
  const Ids originals = withFollowers(session.level(), selection);
  Ids copies = selection;
  session.edit(label, [&](Transaction& edit) {
    for (const RigidTransform& placement : placements) {
      const auto& geometry = session.geometryInstances();
      copies = duplicateObjects(edit, originals,
                                followingGround(edit.level(), originals, placement, geometry),
                                keepsLinksIn());
      restOnGround(edit, copies, geometry);
    }
  });
  session.select(copies);
}

/// Duplicating a duplicate repeats the move and the turn that it has had from its original.
class Duplicator {
 public:
  explicit Duplicator(Session& session) : session_(session) {}

  void operator()() {
    const Level& level = session_.level();
    const Ids originals = withFollowers(level, session_.selection());
    const auto lead =
        std::ranges::find_if(originals, [&](const Id& id) { return isMovable(level, id); });
    const bool repeats =
        session_.selection() == copies_ && lead != originals.end() && level.object(source_);
    const RigidTransform step =
        repeats ? RigidTransform(level, *lead).after(RigidTransform(level, source_).inverse())
                : RigidTransform(besideOriginal);
    source_ = lead != originals.end() ? *lead : Id();
    duplicateAt(session_, "Duplicate", {step});
    copies_ = session_.selection();
  }

 private:
  Session& session_;
  Id source_;
  Ids copies_;
};

/// Gives the placement of the copy with this number, of so many in all with the original.
using Layout = RigidTransform (*)(Vec3 start, Vec3 clicked, int number, int count);

RigidTransform alongLine(Vec3 start, Vec3 end, int number, int count) {
  return RigidTransform((end - start) * static_cast<float>(number) / static_cast<float>(count - 1));
}

RigidTransform roundRing(Vec3 /*start*/, Vec3 centre, int number, int count) {
  const float degrees = 360.0F * static_cast<float>(number) / static_cast<float>(count);
  return RigidTransform(centre, {0, degrees, 0}).after(RigidTransform(-centre));
}

void layCopies(Session& session, Layout layout, const QString& hint) {
  constexpr int mostCopies = 200;
  const Bounds base = footingOf(session.level(), session.selection());
  if (base.isEmpty()) {
    session.say("Select something that has a position.");
    return;
  }
  bool isAccepted = false;
  const int count =
      QInputDialog::getInt(QApplication::activeWindow(), "Lay copies",
                           "How many, counting the original?", 6, 2, mostCopies, 1, &isAccepted);
  if (!isAccepted) {
    return;
  }
  const Vec3 start = atHeight(flat(base.centre()), base.low.y);
  const auto placementsFor = [=](Vec3 spot) {
    std::vector<RigidTransform> placements;
    for (int number = 1; number < count; ++number) {
      placements.push_back(layout(start, spot, number, count));
    }
    return placements;
  };
  const auto lay = [=, &session](Vec3 spot) {
    duplicateAt(session, "Lay copies", placementsFor(spot));
  };
  const auto preview = [=, &session](Vec3 spot) {
    std::vector<Vec3> points;
    for (const RigidTransform& placement : placementsFor(spot)) {
      points.push_back(followingGround(session.level(), session.selection(), placement,
                                       session.geometryInstances())
                           .applyTo(start));
    }
    return points;
  };
  Q_EMIT session.spotRequested({hint, lay, preview});
}

}  // namespace

void addDuplicating(QMenu& menu, Session& session) {
  addCommand(menu, {"D&uplicate", {}, keys("Ctrl+D")}, Duplicator(session));
  QMenu& many = *menu.addMenu("Lay copies");
  addCommand(many, {"Copies along a &line…"},
             [&] { layCopies(session, alongLine, "Click the floor where the last copy goes."); });
  addCommand(many, {"Copies in a &ring…"},
             [&] { layCopies(session, roundRing, "Click the floor at the centre of the ring."); });
  many.addSeparator();
  addToggle(many, {"Duplicates &keep the links into them"}, keepsLinksIn(),
            [](bool isOn) { preferences().setValue(keepsLinksKey, isOn); });
}

}  // namespace throng::inline editor
