#include "editor/cli/recorders.h"

#include <ranges>

#include "model/io/files.h"
#include "model/io/json.h"
#include "simcore/base/text.h"
#include "simcore/types/objects/send_game_event.h"

namespace throng::inline editor::cli {
namespace {

std::string roundedText(double number) {
  return formatNumber(std::round(number * 10000) / 10000);
}

/// Escapes a CSV field. A leading apostrophe stops spreadsheets from running text as a formula.
std::string csvText(const std::string& own) {
  std::string text = own.find_first_of("=+-@\t\r") == 0 ? "'" + own : own;
  if (text.find_first_of(",\"\r\n") == std::string::npos) {
    return text;
  }
  return inQuotes(QString::fromStdString(text).replace('"', "\"\"").toStdString());
}

bool isSampled(const World& world, double sampleRate) {
  const auto samplesBy = [&](Tick tick) {
    return std::floor(tick * sampleRate / world.pack().settings.tickRate + 1e-9);
  };
  return samplesBy(world.tick()) != samplesBy(world.tick() - 1);
}

/// A JSON object on one line, with its members in the order that they are added.
class Line {
 public:
  explicit Line(const World& world) : text_("{\"time\": " + roundedText(world.seconds())) {}

  void add(const char* key, const Value& value) {
    text_.append(", ").append(inQuotes(key)).append(": ").append(toJson(value));
  }

  template <class T>
  void addId(const char* key, const std::vector<T>& objects, Index index) {
    if (index != noIndex) {
      add(key, idAt(objects, index));
    }
  }

  std::string finish() const { return text_ + "}\n"; }

 private:
  std::string text_;
};

void addScriptDetails(Line& line, const ScriptNode& node) {
  line.add("node", node.id);
  if (const auto* sender = node.as<SendGameEvent>()) {
    line.add("name", sender->event);
  }
}

Value idOf(const Pack& pack, const Decision& decision, Index index) {
  if (index == noIndex) {
    return {};
  }
  return decision.isOfDestination() ? pack.destinations[index].id : pack.behaviors[index]->id;
}

}  // namespace

Status Recorder::start() {
  Status opened = file_.open();
  write(header());
  return opened;
}

Status Recorder::finish() {
  return file_.commit();
}

void Recorder::write(const std::string& text) {
  file_.write(viewOf(text));
}

std::string TrajectoryRecorder::header() const {
  return "time,agent,archetype,x,y,z,yaw,speed,state,destination\n";
}

void TrajectoryRecorder::record(const World& world) {
  const Pack& pack = world.pack();
  if (!isSampled(world, sampleRate_)) {
    return;
  }
  world.viewAgents(agents_);
  for (const AgentView& agent : agents_ | std::views::filter(&AgentView::isAlive)) {
    std::string row = roundedText(world.seconds()) + "," + std::to_string(agent.number) + "," +
                      csvText(pack.archetypes[agent.archetype].id) + ",";
    for (const float number :
         {agent.position.x, agent.position.y, agent.position.z, agent.yaw, agent.speed}) {
      row.append(roundedText(number)).append(",");
    }
    row.append(agent.state()).append(",");
    row.append(agent.destination == noIndex ? ""
                                            : csvText(pack.destinations[agent.destination].id));
    write(row + "\n");
  }
}

std::string VehicleRecorder::header() const {
  return "time,vehicle,x,y,z,yaw\n";
}

void VehicleRecorder::record(const World& world) {
  if (!isSampled(world, sampleRate_)) {
    return;
  }
  for (const VehicleView& view : world.vehicles()) {
    std::string row =
        roundedText(world.seconds()) + "," + csvText(world.pack().vehicles[view.vehicle].id);
    for (const float number : {view.position.x, view.position.y, view.position.z, view.yaw}) {
      row.append(",").append(roundedText(number));
    }
    write(row + "\n");
  }
}

void EventRecorder::record(const World& world) {
  const Pack& pack = world.pack();
  for (const Event& event : world.events()) {
    Line line(world);
    line.add("event", std::string(nameOf(event.kind)));
    line.add("agent", event.agent != 0 ? Value(static_cast<double>(event.agent)) : Value());
    line.add("archetype", event.agent != 0 ? Value(pack.archetypes[event.archetype].id) : Value());
    line.addId("destination", pack.destinations, event.destination);
    line.addId("behavior", pack.behaviors, event.behavior);
    line.addId("person", pack.persons, event.person);
    if (event.group != 0) {
      line.add("group", static_cast<double>(event.group));
    }
    if (event.cause != Removal::None) {
      line.add("cause", std::string(nameOf(event.cause)));
    }
    if (event.command != Command::None) {
      line.add("command", std::string(nameOf(event.command)));
    }
    if (event.mishap != Mishap::None) {
      line.add("cause", std::string(nameOf(event.mishap)));
    }
    if (event.kind == EventKind::Bumped) {
      line.add("player", static_cast<double>(event.player));
      line.add("speed", widen(event.speed));
    }
    if (event.kind == EventKind::Marker) {
      const Rig& rig = *pack.animSets[event.archetype].rig;
      line.add("marker", rig.clips[event.clip].markers[event.marker].name);
      line.add("clip", rig.originalOf(event.clip).name);
    }
    if (event.node != noIndex) {
      addScriptDetails(line, pack.nodes[event.node]);
    }
    write(line.finish());
  }
}

void DecisionRecorder::record(const World& world) {
  for (const Decision& decision : world.decisions()) {
    Value::List candidates;
    for (const Candidate& candidate : decision.candidates) {
      Value::Map members = {{"id", idOf(world.pack(), decision, candidate.object)},
                            {"weight", widen(candidate.weight)}};
      if (candidate.refusal != Refusal::None) {
        members["refused"] = std::string(nameOf(candidate.refusal));
      }
      if (candidate.cost > 0) {
        members["cost"] = widen(candidate.cost);
      }
      candidates.emplace_back(members);
    }
    Line line(world);
    line.add("agent", static_cast<double>(decision.agent));
    line.add("trigger", std::string(nameOf(decision.trigger)));
    line.add("chosen", idOf(world.pack(), decision, decision.chosen));
    line.add("candidates", candidates);
    if (decision.stimulus != noIndex) {
      line.addId("stimulus", world.pack().stimuli, decision.stimulus);
      line.add("distance", widen(decision.distance));
    }
    line.addId("node", world.pack().nodes, decision.node);
    write(line.finish());
  }
}

}  // namespace throng::inline editor::cli
