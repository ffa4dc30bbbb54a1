#include "editor/app/actions.h"
#include "editor/app/menus.h"
#include "model/document/editor_types.h"
#include "model/document/level_types.h"
#include "model/document/references.h"
#include "model/edit/animation_presets.h"
#include "model/edit/connections.h"
#include "model/edit/life_setups.h"
#include "model/edit/objects.h"
#include "model/edit/usual_choices.h"
#include "simcore/base/text.h"
#include "simcore/types/behaviors/play_animation.h"
#include "simcore/types/objects/on_start.h"

namespace throng::inline editor {
namespace {

/// Adds commands that give a preset to the selected archetype, or else to the crowd's commonest.
void addAnimationPresets(QMenu& menu, Session& session) {
  const auto offer = [&](const char* name, const char* type, const char* summary, auto add) {
    addCommand(menu, {name, lookOf(type).icon()}, [&session, name, add] {
      Ids archetypes = session.level().withRole(role::archetype);
      std::ranges::stable_partition(archetypes,
                                    [&](const Id& id) { return session.isSelected(id); });
      const Id archetype =
          archetypes.size() == 1 || (!archetypes.empty() && session.isSelected(archetypes.front()))
              ? archetypes.front()
              : crowdArchetypeOf(session.level());
      Id created;
      session.edit(std::string("Add ") + name,
                   [&](Transaction& edit) { created = add(edit, archetype); });
      session.select({created});
      if (std::ranges::count(withDependencies(session.level(), archetypes), created) > 0) {
        session.say("Given to " + inQuotes(session.level().nameOf(archetype)) + ".");
      }
    })->setToolTip(summary);
  };
  menu.addSeparator();
  menu.setToolTipsVisible(true);
  for (const OverlayPreset& preset : overlayPresets()) {
    offer(preset.name, "Overlay", preset.summary,
          [&preset](Transaction& edit, const Id& archetype) {
            return addOverlay(edit, preset, archetype);
          });
  }
  offer("State machine", "AnimGraph", "A graph with the built-in states, ready to edit.",
        addStateMachine);
}

}  // namespace

Actions addLifePresets(QMenu& menu, Session& session) {
  const auto offer = [&](const ActionSpec& spec, const char* tile, const char* summary,
                         Ids (*add)(Transaction&), const char* outcome) {
    QAction* action = addCommand(menu, spec, [&session, tile, add, outcome] {
      Ids ids;
      session.edit(std::string("Add ") + tile, [&](Transaction& edit) { ids = add(edit); });
      session.select(ids.empty() ? Ids() : Ids(1, ids.front()));
      session.say(ids.empty()
                      ? "No spawner, area or population manager is without a curve by the hour."
                      : outcome);
    });
    action->setIconText(tile);
    action->setToolTip(summary);
    return action;
  };
  const QColor gold = lookOf(Stimulus::typeName).color;
  offer({"People who stop and talk", icon("talk", gold)}, "Talk",
        "Some of those who meet shake hands, or have a conversation.", addSmallTalk,
        "Each archetype now has a conversation and a handshake in its encounter behaviours.");
  return {offer({"A weapon and a shot", icon("stimulus", gold)}, "Weapon",
                "Two stimuli: the near back away and the far stare, and a shot clears the street.",
                addWeapon,
                "Point at the floor, or walk, and press the keys that the Events tab shows."),
          offer({"A crowd that thins at dusk", icon("clock", gold)}, "Dusk",
                "Nine in ten go home between 18:00 and 20:00.", thinAtDusk,
                "People now go home from 18:00. Click the hour under the timeline to start then.")};
}

QMenu* fillAddMenu(QMenu& menu, Session& session, LevelFiles& files) {
  auto* animation = new QMenu("&Animation", &menu);
  auto* behaviors = new QMenu("&Behaviour", &menu);
  auto* nodes = new QMenu("&Script node", &menu);
  auto* library = new QMenu(&menu);
  for (const ObjectType& type : levelTypes()) {
    if (hasPlace(type) || type.hasRole(role::spawner) || type.hasRole(role::library)) {
      continue;
    }
    const std::string name = toWords(type.name);
    const std::string_view section = lookOf(type.name).section;
    QMenu* home = section == "Animation"    ? animation
                  : section == "Behaviours" ? behaviors
                  : section == "Script"     ? nodes
                                            : &menu;
    QAction* action = addCommand(
        *home, {QString::fromStdString(name), lookOf(type.name).icon()}, [&session, &type, name] {
          Id created;
          session.edit("Add " + name, [&](Transaction& edit) {
            created = createObject(edit, type.name);
            std::ignore = setNodeTargets(edit, created, session.selection());
          });
          session.select({created});
        });
    action->setToolTip(QString::fromUtf8(type.summary));
    home->setToolTipsVisible(true);
    if (section == "People" || section == "Stimuli") {
      library->addAction(action);
    }
  }
  library->addMenu(addPrefabPlacing(menu, session, files));
  addAnimationPresets(*animation, session);
  menu.addMenu(nodes)->setIcon(lookOf(OnStart::typeName).icon());
  for (QMenu* parent : {&menu, library}) {
    parent->addMenu(behaviors)->setIcon(lookOf(PlayAnimation::typeName).icon());
    parent->addMenu(animation)->setIcon(lookOf(Character::typeName).icon());
    parent->addSeparator();
  }
  library->addAction(addCommand(menu, {"&New library file…", icon("library")},
                                [&] { files.askAndAddLibrary(true); }));
  library->addAction(
      addCommand(menu, {"&Include a library file…"}, [&] { files.askAndAddLibrary(false); }));
  return library;
}

}  // namespace throng::inline editor
