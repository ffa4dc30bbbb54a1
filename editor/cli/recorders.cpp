#include "editor/cli/recorders.h"

#include "model/io/files.h"
#include "model/io/json.h"
#include "simcore/base/text.h"

namespace throng::cli {
namespace {

std::string rounded(double number) {
  return formatNumber(std::round(number * 10000) / 10000);
}

std::string csvText(const std::string& text) {
  if (text.find_first_of(",\"\r\n") == std::string::npos) {
    return text;
  }
  return inQuotes(QString::fromStdString(text).replace('"', "\"\"").toStdString());
}

}  // namespace

Status Recorder::start() {
  if (!file_.open(QIODevice::WriteOnly)) {
    return failure();
  }
  write(header());
  return {};
}

Status Recorder::finish() {
  return file_.flush() && file_.commit() ? Status() : failure();
}

void Recorder::write(const std::string& text) {
  file_.write(text.data(), std::ssize(text));
}

Error Recorder::failure() const {
  return fileError(file_.fileName(), "cannot be written: " + file_.errorString().toStdString());
}

std::string TrajectoryRecorder::header() const {
  return "time,agent,archetype,x,y,z,yaw,speed,state,destination\n";
}

void TrajectoryRecorder::record(const World& world) {
  const Pack& pack = world.pack();
  const auto samplesBy = [&](Tick tick) {
    return std::floor(tick * sampleRate_ / pack.settings.tickRate + 1e-9);
  };
  if (samplesBy(world.tick()) == samplesBy(world.tick() - 1)) {
    return;
  }
  world.viewAgents(agents_);
  for (const AgentView& agent : agents_) {
    std::string row = rounded(world.seconds()) + "," + std::to_string(agent.number) + "," +
                      csvText(pack.archetypes[agent.archetype].id) + ",";
    for (const float number :
         {agent.position.x, agent.position.y, agent.position.z, agent.yaw, agent.speed}) {
      row.append(rounded(number)).append(",");
    }
    row.append(nameOf(agent.activity)).append(",");
    row.append(agent.destination == noIndex ? ""
                                            : csvText(pack.destinations[agent.destination].id));
    write(row + "\n");
  }
}

void EventRecorder::record(const World& world) {
  const Pack& pack = world.pack();
  for (const Event& event : world.events()) {
    std::string line = "{\"time\": " + rounded(world.seconds());
    const auto add = [&](const char* key, const Value& value) {
      line.append(", ").append(inQuotes(key)).append(": ").append(toJson(value));
    };
    add("event", std::string(nameOf(event.kind)));
    add("agent", static_cast<double>(event.agent));
    add("archetype", pack.archetypes[event.archetype].id);
    if (event.destination != noIndex) {
      add("destination", pack.destinations[event.destination].id);
    }
    if (event.behavior != noIndex) {
      add("behavior", pack.behaviors[event.behavior].id);
    }
    write(line + "}\n");
  }
}

}  // namespace throng::cli
